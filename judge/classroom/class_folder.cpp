#include "classroom/class_folder.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "formats/zip.hpp"
#include "classroom/layouts/file_owners.hpp"
#include "classroom/programs/student_programs.hpp"
#include "problem/windows_files.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t most_class_files = 200'000;
constexpr std::size_t most_student_files = 200;
constexpr int deepest_class_folder = 16;
constexpr int deepest_zip = 2;
constexpr const char* not_source = "it is not source code in a known language";

// Such folders hold source files that the student did not write, and CMake's have a main().
bool is_made_by_tool(const fs::path& folder) {
    const std::string name = folder.filename();
    std::error_code missing;
    return is_among(name, {"node_modules", "site-packages", "CMakeFiles"}) || name.starts_with("cmake-build-") ||
           fs::exists(folder / "CACHEDIR.TAG", missing) || fs::exists(folder / "element-list", missing) ||
           (is_among(name, {"bin", "Scripts", "include", "Include"}) &&
            fs::exists(folder.parent_path() / "pyvenv.cfg", missing));
}

class ClassReader {
public:
    ClassReader(const ProblemNames& problems, const Words& extensions, const fs::path& shelf)
        : problems_(problems), extensions_(extensions), shelf_(shelf) {}

    void walk(const fs::path& folder, const fs::path& shown, int zips) {
        for (const std::string& name : entry_names(open_file(folder).get())) {
            if (name.starts_with('.') || is_among(name, {"__MACOSX", "__pycache__"}) || is_system_file(name)) continue;
            if (++seen_ > most_class_files)
                throw UsageError("this class has more than 200,000 files; grade it in parts");
            const std::string flaw = take(folder / name, shown / name, zips);
            if (!flaw.empty()) result_.unplaced.push_back({shown / name, flaw});
        }
    }

    void walk_zip(const fs::path& zip, const fs::path& shown, int zips) {
        // unpacked() steps into a lone folder, whose name may be a student's or a problem's.
        const fs::path inside = unpacked(zip, shelf_);
        walk(inside, inside.parent_path().parent_path() == shelf_ ? shown : shown / inside.filename(), zips);
    }

    ClassFolder finish() {
        std::vector<fs::path> programs;
        for (const File& file : sources_) programs.emplace_back(file.name);
        sites_ = read_site_names(all_names(), problems_);
        wrappers_ = wrapping_folders(programs, problems_, sites_);
        if (wrappers_ > 0 && is_one_project()) wrappers_ = 0;
        for (const fs::path& folder : empty_folders_) note_owner(folder / "nothing");
        for (const Unplaced& file : result_.unplaced) note_owner(file.file);
        for (const File& file : other_files_) note_owner(file.name);
        for (const File& file : sources_) hand_over(file);
        for (const File& file : other_files_) hand_over_data(file);
        for (const auto& [key, entry] : students_) {
            result_.students.push_back(entry.first);
            place(entry.second);
        }
        std::ranges::sort(result_.unplaced, {}, &Unplaced::file);
        return std::move(result_);
    }

private:
    Files all_names() const {
        Files files = sources_;
        files.insert(files.end(), other_files_.begin(), other_files_.end());
        for (const Unplaced& one : result_.unplaced) files.push_back({one.file});
        for (const fs::path& folder : empty_folders_) files.push_back({folder});
        return files;
    }

    // In a class of one student, the parts of a program would pass for students.
    bool is_one_project() const {
        if (!sites_.empty() || sources_.size() > most_student_files) return false;
        std::vector<StudentFile> files;
        for (const File& file : sources_) files.push_back({file.name, file.name, file.content});
        const std::vector<StudentProgram> programs = programs_among(files);
        const auto is_main = [](const StudentProgram& program) { return program.role == ProgramRole::main; };
        const auto main = std::ranges::find_if(programs, is_main);
        return std::ranges::count_if(programs, is_main) == 1 && main->files.size() * 2 > files.size() &&
               main->files.size() > 1;
    }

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
            if (is_made_by_tool(path)) return "a build tool or a package manager made it";
            if (fs::is_empty(path)) empty_folders_.push_back(shown);
            walk(path, shown, zips);
        } else if (is_zip(path)) {
            if (zips >= deepest_zip) return "it is a zip inside too many zips";
            try {
                walk_zip(path, shown, zips + 1);
            } catch (const BadInput& bad) {
                return bad.diagnostics().front().message;
            }
        } else if (is_included_file(path) || is_among(extension_of(path), extensions_)) {
            sources_.push_back({shown, Content::file(path)});
        } else {
            other_files_.push_back({shown, Content::file(path)});
        }
        return {};
    }

    // .PY is .py, but .C is not .c.
    std::string extension_of(const fs::path& path) const {
        return is_among(path.extension().string(), extensions_) ? path.extension().string()
                                                                : lowercase(path.extension().string());
    }

    // A student of whom nothing can be judged is in the class too, but a README.txt is nobody.
    void note_owner(const fs::path& shown) {
        const Student student = owner_of(shown, problems_, sites_, wrappers_).student;
        const bool is_stray = lowercase(student.name) == lowercase(shown.stem().string()) &&
                              !is_among(extension_of(shown), {".zip", ".rar", ".7z"});
        if (!student.name.empty() && !is_stray) files_of(student);
    }

    void hand_over(const File& file) {
        auto [student, own] = owner_of(file.name, problems_, sites_, wrappers_);
        if (student.name.empty()) return result_.unplaced.push_back({file.name, "its name does not say whose it is"});
        std::vector<StudentFile>& files = files_of(student);
        if (files.size() >= most_student_files)
            return result_.unplaced.push_back({file.name, "this student has more than 200 source files"});
        files.push_back({file.name, own.replace_extension(extension_of(own)), file.content});
    }

    // A program may read or include it.
    void hand_over_data(const File& file) {
        const auto [student, own] = owner_of(file.name, problems_, sites_, wrappers_);
        const auto known = students_.find({lowercase(student.name), student.id});
        if (known != students_.end() && known->second.second.size() < 2 * most_student_files &&
            file.content.size() <= mib(1)) {
            known->second.second.push_back({file.name, own, file.content, false});
        } else {
            result_.unplaced.push_back({file.name, not_source});
        }
    }

    std::optional<std::size_t> problem_of(const fs::path& own) const {
        auto problem = problem_named_in(own.stem().string(), problems_);
        for (fs::path above = own.parent_path(); !problem && !above.empty(); above = above.parent_path())
            problem = problem_named_in(above.filename().string(), problems_);
        return problem;
    }

    // A main.py is for the problem of the nim.py that it imports.
    std::optional<std::size_t> problem_of(const StudentProgram& program, const std::vector<StudentFile>& files) const {
        if (const auto problem = problem_of(files[program.files.front()].own)) return problem;
        std::set<std::size_t> named;
        for (const std::size_t part : program.files) {
            if (const auto problem = problem_of(files[part].own)) named.insert(*problem);
        }
        if (named.size() == 1) return *named.begin();
        return problems_.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
    }

    void place(const std::vector<StudentFile>& files) {
        std::vector<StudentProgram> programs;
        for (StudentProgram& program : programs_among(files)) {
            std::ranges::move(program.variants, std::back_inserter(programs));
            programs.push_back(std::move(program));
        }
        // Of programs that do equally well the last is shown, which should be one that names the problem.
        std::ranges::stable_partition(
            programs, [&](const StudentProgram& one) { return !problem_of(files[one.files.front()].own); });
        std::set<std::size_t> used;
        for (StudentProgram& program : programs) {
            const auto problem = problem_of(program, files);
            if (!problem) continue;
            used.insert(program.files.begin(), program.files.end());
            result_.programs.push_back({result_.students.size() - 1, *problem, std::move(program.source), program.role,
                                        std::move(program.fallbacks)});
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (used.contains(i)) continue;
            const bool is_part = is_included_file(files[i].own) || problems_.size() == 1 || problem_of(files[i].own);
            result_.unplaced.push_back(
                {files[i].shown, !files[i].is_source ? not_source
                                 : is_part           ? "no program that was placed uses it"
                                                     : "neither its name nor its folder names one of the problems"});
        }
    }

    const ProblemNames& problems_;
    const Words& extensions_;
    const fs::path& shelf_;
    Files sources_;
    Files other_files_;
    SiteNames sites_;
    std::vector<fs::path> empty_folders_;
    std::size_t seen_ = 0;
    int wrappers_ = 0;
    std::map<std::pair<std::string, std::string>, std::pair<Student, std::vector<StudentFile>>> students_;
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
    is_zip(path) ? reader.walk_zip(path, {}, 0) : reader.walk(path, {}, 0);
    return reader.finish();
}

}  // namespace xorjudge
