#include "formats/class_folder.hpp"
#include <fmt/core.h>
#include <unistd.h>
#include <algorithm>
#include <boost/regex.hpp>
#include "formats/archive.hpp"
#include "formats/class_names.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t most_class_files = 200'000;
constexpr std::size_t most_student_files = 200;
constexpr int deepest_class_folder = 16;
constexpr int deepest_zip = 2;

struct StudentFile {
    std::string shown;
    fs::path own;  // as the student named it
    Content content;
    std::optional<std::size_t> problem;
    bool is_used = false;

    std::string extension() const { return lowercase(own.extension().string()); }
    bool is_header() const { return is_among(extension(), {".h", ".hh", ".hpp"}); }
    bool is_linked() const { return is_among(extension(), {".c", ".cc", ".cpp", ".cxx", ".java"}); }
    std::string text() const { return content.head(mib(1)); }
};

// Another source file in the same folder that this one needs: one with no main(), a header, or a module that it
// imports.
bool is_part_of(const StudentFile& part, const StudentFile& program) {
    static const boost::regex has_main(R"(\bmain\s*\()");
    if (&part == &program || (part.own.parent_path() != program.own.parent_path())) return false;
    if (part.is_header()) return program.is_linked();
    if (part.extension() != program.extension()) return false;
    if (part.is_linked())
        return !boost::regex_search(part.text(), has_main) && boost::regex_search(program.text(), has_main) &&
               (!part.problem || part.problem == program.problem);
    const std::string module = part.own.stem();
    return part.extension() == ".py" && std::ranges::all_of(module, is_word) &&
           boost::regex_search(program.text(), boost::regex(R"(^\s*(import|from)\s+)" + module + R"(\b)"));
}

class ClassReader {
public:
    ClassReader(const ProblemNames& problems, const Words& extensions, const fs::path& shelf)
        : problems_(problems), extensions_(extensions), shelf_(shelf) {}

    void walk(const fs::path& folder, const fs::path& shown, int zips) {
        for (const std::string& name : entry_names(open_file(folder).get())) {
            if (name.starts_with('.') || is_among(name, {"__MACOSX", "__pycache__", "Thumbs.db"})) continue;
            if (++seen_ > most_class_files)
                throw UsageError("this class has more than 200,000 files; grade it in parts");
            const std::string flaw = take(folder / name, shown / name, zips);
            if (flaw.empty()) continue;
            files_of(owner_of(shown / name, problems_).student);
            result_.unplaced.push_back({shown / name, flaw});
        }
    }

    ClassFolder finish() {
        for (auto& [key, entry] : students_) {
            if (entry.first.name.empty()) continue;
            result_.students.push_back(entry.first);
            place(entry.second);
        }
        std::ranges::sort(result_.unplaced, {}, &Unplaced::file);
        return std::move(result_);
    }

private:
    std::vector<StudentFile>& files_of(const Student& student) {
        return students_.try_emplace({lowercase(student.name), student.id}, student, std::vector<StudentFile>{})
            .first->second.second;
    }

    // Returns why not, if it cannot be taken.
    std::string take(const fs::path& path, const fs::path& shown, int zips) {
        const fs::file_status status = fs::symlink_status(path);
        if (!fs::is_directory(status) && !fs::is_regular_file(status)) return "it is a link or a special file";
        if (::access(path.c_str(), fs::is_directory(status) ? R_OK | X_OK : R_OK) < 0) return "it cannot be read";
        if (std::distance(shown.begin(), shown.end()) > deepest_class_folder) return "it lies over 16 folders deep";
        if (fs::is_directory(status)) {
            if (fs::is_empty(path)) files_of(owner_of(shown / "nothing", problems_).student);
            walk(path, shown, zips);
        } else if (is_zip(path)) {
            if (zips >= deepest_zip) return "it is a zip inside too many zips";
            try {
                // unpacked() steps into a lone folder, whose name may be the problem's.
                const fs::path inside = unpacked(path, shelf_);
                walk(inside, inside.parent_path().parent_path() == shelf_ ? shown : shown / inside.filename(),
                     zips + 1);
            } catch (const BadInput& bad) {
                return bad.diagnostics().front().message;
            }
        } else {
            const auto [student, own] = owner_of(shown, problems_);
            StudentFile file{shown, own, Content::file(path), problem_named_in(own.stem().string(), problems_)};
            if (!file.is_header() && !is_among(file.extension(), extensions_))
                return "it is not source code in a known language";
            if (student.name.empty()) return "its name does not say whose it is";
            if (!file.problem) file.problem = problem_named_in(own.parent_path().string(), problems_);
            std::vector<StudentFile>& files = files_of(student);
            if (files.size() >= most_student_files) return "this student has more than 200 source files";
            files.push_back(std::move(file));
        }
        return {};
    }

    void place(std::vector<StudentFile>& files) {
        std::vector<StudentFile*> programs;
        for (StudentFile& file : files) {
            const auto needs_it = [&](const StudentFile& other) {
                return is_part_of(file, other) && !is_part_of(other, file);
            };
            if (!file.is_header() && std::ranges::none_of(files, needs_it)) programs.push_back(&file);
        }
        // With one problem, a file need not name it, unless another of the student's does.
        const bool any_will_do = problems_.size() == 1 && std::ranges::none_of(programs, [](const StudentFile* file) {
                                     return file->problem.has_value();
                                 });
        for (StudentFile* program : programs) {
            if (!program->problem && !any_will_do) continue;
            program->is_used = true;
            const std::string extension = is_among(program->own.extension().string(), extensions_)
                                              ? program->own.extension().string()
                                              : program->extension();
            Source source{program->shown, {{program->own.filename().replace_extension(extension), program->content}}};
            for (StudentFile& part : files) {
                if (!is_part_of(part, *program)) continue;
                part.is_used = true;
                put_file(part.is_linked() ? source.files : source.companions, {part.own.filename(), part.content});
            }
            result_.programs.push_back({result_.students.size() - 1, program->problem.value_or(0), std::move(source)});
        }
        for (const StudentFile& file : files) {
            if (!file.is_used)
                result_.unplaced.push_back(
                    {file.shown, file.is_header() ? "no program beside it was placed"
                                                  : "neither its name nor its folder names one of the problems"});
        }
    }

    const ProblemNames& problems_;
    const Words& extensions_;
    const fs::path& shelf_;
    std::map<std::pair<std::string, std::string>, std::pair<Student, std::vector<StudentFile>>> students_;
    std::size_t seen_ = 0;
    ClassFolder result_;
};

}  // namespace

ClassFolder read_class(const fs::path& path, const ProblemNames& problems, const Words& source_extensions,
                       const fs::path& shelf) {
    std::error_code missing;
    if (!is_zip(path) && !fs::is_directory(path, missing))
        throw UsageError(fmt::format("'{}' is neither a folder nor a zip; name the class first, and then the problems",
                                     path.string()));
    ClassReader reader(problems, source_extensions, shelf);
    const fs::path folder = is_zip(path) ? unpacked(path, shelf) : path;
    // A lone folder in a zip is a wrapper, unless the course site named it after a student.
    const bool is_a_students = is_zip(path) && !owner_of(folder.filename(), problems).student.id.empty();
    reader.walk(folder, is_a_students ? folder.filename() : fs::path(), 0);
    return reader.finish();
}

}  // namespace xorjudge
