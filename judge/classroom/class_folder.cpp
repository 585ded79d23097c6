// Lists the files of a class, assigns each to a student, and matches each student's programs with the problems.
#include "classroom/class_folder.hpp"

#include <unistd.h>

#include "classroom/layouts/file_owners.hpp"
#include "classroom/programs/file_outline.hpp"
#include "classroom/programs/student_programs.hpp"
#include "formats/zip.hpp"
#include "problem/windows_files.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_class_files = 200'000;
constexpr std::size_t max_student_files = 200;
constexpr int max_class_folder_depth = 16;
constexpr int max_zip_depth = 2;
constexpr const char* not_source = "this is not source code in a known language";

// A student may also have made the environment in the project's own folder. That folder is not one of these.
bool is_virtual_environment(const fs::path& folder) {
    if (folder_exists(folder / "conda-meta")) return true;
    const bool has_usual_name = is_one_of(folder.filename().string(), {"venv", "virtualenv"});
    if (!has_usual_name && !path_exists(folder / "pyvenv.cfg")) return false;
    static const Strings parts = split_words("bin scripts include lib lib64 share etc man pyvenv.cfg");
    return std::ranges::all_of(list_folder(open_file(folder).get()), [](const std::string& name) {
        return name.starts_with('.') || is_one_of(lowercase(name), parts);
    });
}

// Such folders hold source files that the student did not write, and CMake's have a main().
bool is_tool_output_folder(const fs::path& folder) {
    const std::string name = folder.filename();
    return is_one_of(name, {"node_modules", "site-packages", "CMakeFiles"}) || name.starts_with("cmake-build-") ||
           path_exists(folder / "CACHEDIR.TAG") || path_exists(folder / "element-list") ||
           is_virtual_environment(folder) ||
           (is_one_of(name, {"bin", "Scripts", "include", "Include"}) &&
            path_exists(folder.parent_path() / "pyvenv.cfg"));
}

// Reads one class: walk() or walk_zip() lists the files, and finish() assigns them.
class ClassReader {
public:
    ClassReader(const ProblemNames& problems, const Strings& extensions, const fs::path& unzip_dir,
                const OutputFilters& output_filters, const ProblemsByStem& by_stem)
        : problems_(problems),
          extensions_(extensions),
          unzip_dir_(unzip_dir),
          output_filters_(output_filters),
          by_stem_(by_stem) {}

    void walk(const fs::path& folder, const fs::path& display_path, int zip_depth) {
        for (const std::string& name : list_folder(open_file(folder).get())) {
            if (name.starts_with('.') || is_one_of(name, {"__MACOSX", "__pycache__"}) || is_windows_system_file(name))
                continue;
            if (++entry_count_ > max_class_files)
                throw UsageError("this class has more than 200,000 files; grade it in parts");
            const auto skip_reason = add_entry(folder / name, display_path / name, zip_depth);
            if (skip_reason) result_.unmatched.push_back({display_path / name, *skip_reason});
        }
    }

    void walk_zip(const fs::path& zip, const fs::path& display_path, int zip_depth) {
        // Unpacking steps into the only folder of a zip. Its name is kept, since it may be a student's or a problem's.
        const fs::path inside = formats::unpack_zip_cached(zip, unzip_dir_);
        walk(inside, inside.parent_path().parent_path() == unzip_dir_ ? display_path : display_path / inside.filename(),
             zip_depth);
    }

    ClassFolder finish() {
        std::vector<fs::path> programs;
        for (const File& file : sources_) programs.emplace_back(file.name);
        for (const File& file : other_files_) {
            if (!problems_with_output(file.name).empty()) programs.emplace_back(file.name);
        }
        Files all = sources_;
        all.insert(all.end(), other_files_.begin(), other_files_.end());
        for (const UnmatchedFile& file : result_.unmatched) all.push_back({file.file});
        for (const fs::path& folder : empty_folders_) all.push_back({folder});
        site_names_ = read_site_names(all, problems_);
        wrapper_depth_ = count_wrapper_folders(programs, problems_, site_names_);
        if (wrapper_depth_ > 0 && is_one_project()) wrapper_depth_ = 0;
        for (const fs::path& folder : empty_folders_) register_owner(folder / "nothing");
        for (const UnmatchedFile& file : result_.unmatched) register_owner(file.file);
        for (const File& file : other_files_) register_owner(file.name);
        for (const File& file : sources_) assign_source(file);
        for (const File& file : other_files_) assign_data_file(file);
        for (auto& [key, entry] : students_) {
            entry.index = result_.students.size();
            result_.students.push_back(entry.student);
            add_submissions(entry.files);
            for (auto& [problem, outputs] : entry.outputs) {
                outputs.student = entry.index;
                outputs.problem = problem;
                result_.submissions.push_back(std::move(outputs));
            }
        }
        for (const UnmatchedFile& file : result_.unmatched) record_origin(file.file);
        for (const StudentSubmission& submission : result_.submissions) {
            for (const std::string& path : submission.paths) record_origin(path);
        }
        std::ranges::sort(result_.unmatched, {}, &UnmatchedFile::file);
        return std::move(result_);
    }

private:
    struct StudentEntry {
        Student student;
        std::vector<StudentFile> files;
        std::map<std::size_t, StudentSubmission> outputs;  // by the problem
        std::size_t index = 0;                             // in ClassFolder::students
    };

    // In a class of one student, the parts of a program would look like students.
    bool is_one_project() const {
        if (!site_names_.empty() || sources_.size() > max_student_files) return false;
        std::vector<StudentFile> files;
        for (const File& file : sources_) files.push_back({file.name, file.name, file.content});
        const std::vector<StudentProgram> programs = find_student_programs(files);
        const auto is_main = [](const StudentProgram& program) { return program.role == ProgramRole::main; };
        const auto main = std::ranges::find_if(programs, is_main);
        return std::ranges::count_if(programs, is_main) == 1 && main->files.size() * 2 > files.size() &&
               main->files.size() > 1;
    }

    StudentEntry& student_entry(const Student& student) {
        return students_.try_emplace({lowercase(student.name), student.id}, StudentEntry{student}).first->second;
    }

    void record_origin(const std::string& path) {
        const FileOwner owner = find_owner(path, problems_, site_names_, wrapper_depth_);
        const auto known = students_.find({lowercase(owner.student.name), owner.student.id});
        if (known != students_.end()) result_.origins[path] = {.student = known->second.index, .time = owner.time};
    }

    // Returns the reason if the entry is skipped.
    std::optional<std::string> add_entry(const fs::path& path, const fs::path& display_path, int zip_depth) {
        const fs::file_status status = fs::symlink_status(path);
        if (!fs::is_directory(status) && !fs::is_regular_file(status)) return "this is a link or a special file";
        if (::access(path.c_str(), fs::is_directory(status) ? R_OK | X_OK : R_OK) < 0) return "this cannot be read";
        if (std::distance(display_path.begin(), display_path.end()) > max_class_folder_depth)
            return "this is more than 16 folders deep";
        if (fs::is_directory(status)) {
            if (is_tool_output_folder(path)) return made_by_tool;
            if (fs::is_empty(path)) empty_folders_.push_back(display_path);
            walk(path, display_path, zip_depth);
        } else if (formats::is_zip(path)) {
            if (zip_depth >= max_zip_depth) return "this zip is inside too many other zips";
            try {
                walk_zip(path, display_path, zip_depth + 1);
            } catch (const BadInput& bad) {
                return bad.diagnostics().front().message;
            }
        } else if (is_included_file(path) || is_one_of(normalized_extension(path), extensions_)) {
            sources_.push_back({display_path, Content::from_file(path)});
        } else {
            other_files_.push_back({display_path, Content::from_file(path)});
        }
        return std::nullopt;
    }

    // .PY is .py, but .C is not .c.
    std::string normalized_extension(const fs::path& path) const {
        return is_one_of(path.extension().string(), extensions_) ? path.extension().string()
                                                                 : lowercase(path.extension().string());
    }

    // A student who has no source file still gets a row, but a loose README.txt is not a student.
    void register_owner(const fs::path& display_path) {
        const Student student = find_owner(display_path, problems_, site_names_, wrapper_depth_).student;
        const bool is_stray = lowercase(student.name) == lowercase(display_path.stem().string()) &&
                              !is_one_of(normalized_extension(display_path), {".zip", ".rar", ".7z"});
        if (!student.name.empty() && !is_stray) student_entry(student);
    }

    void assign_source(const File& file) {
        auto [student, own_path, time] = find_owner(file.name, problems_, site_names_, wrapper_depth_);
        if (student.name.empty()) return result_.unmatched.push_back({file.name, names_no_student});
        std::vector<StudentFile>& files = student_entry(student).files;
        if (files.size() >= max_student_files)
            return result_.unmatched.push_back({file.name, "this student has more than 200 source files"});
        files.push_back({file.name, own_path.replace_extension(normalized_extension(own_path)), file.content});
    }

    std::vector<std::size_t> problems_with_output(const fs::path& path) const {
        std::vector<std::size_t> found;
        for (const auto& [problem, is_output] : output_filters_) {
            if (is_output(path)) found.push_back(problem);
        }
        return found;
    }

    // Returns false if the file is no output.
    bool assign_output(const File& file, const Student& student, const fs::path& own_path) {
        std::vector<std::size_t> fitting = problems_with_output(own_path);
        if (const auto named = fitting.empty() ? std::nullopt : find_problem_index(own_path))
            std::erase_if(fitting, [&](std::size_t problem) { return problem != *named; });
        if (fitting.empty() || student.name.empty()) return false;
        if (fitting.size() > 1) {
            result_.unmatched.push_back({file.name, "the path does not say which problem this output is for"});
            return true;
        }
        StudentSubmission& outputs = student_entry(student).outputs[fitting.front()];
        outputs.paths.push_back(file.name);
        Source& source = outputs.source;
        const fs::path folder = fs::path(file.name).parent_path();
        if (source.files.empty()) source.path = folder.empty() ? fs::path(file.name) : folder;
        source.language = outputs_language;
        source.files.push_back({own_path, file.content});
        return true;
    }

    // A program may read or include such a file.
    void assign_data_file(const File& file) {
        const auto [student, own_path, time] = find_owner(file.name, problems_, site_names_, wrapper_depth_);
        if (assign_output(file, student, own_path)) return;
        const auto known = students_.find({lowercase(student.name), student.id});
        if (known != students_.end() && known->second.files.size() < 2 * max_student_files &&
            file.content.size() <= mib(1)) {
            known->second.files.push_back({file.name, own_path, file.content, false});
        } else {
            result_.unmatched.push_back({file.name, not_source});
        }
    }

    std::optional<std::size_t> find_problem_index(const fs::path& own_path) const {
        auto problem = find_problem_in_name(own_path.stem().string(), problems_);
        for (fs::path above = own_path.parent_path(); !problem && !above.empty(); above = above.parent_path())
            problem = find_problem_in_name(above.filename().string(), problems_);
        return problem;
    }

    // A main.py is for the problem of the nim.py that it imports.
    std::optional<std::size_t> find_problem_index(const StudentProgram& program,
                                                  const std::vector<StudentFile>& files) const {
        if (const auto problem = find_problem_index(files[program.files.front()].own_path)) return problem;
        std::set<std::size_t> named;
        for (const std::size_t part : program.files) {
            if (const auto problem = find_problem_index(files[part].own_path)) named.insert(*problem);
        }
        if (named.size() == 1) return *named.begin();
        const auto by_stem = by_stem_.find(lowercase(files[program.files.front()].own_path.stem().string()));
        if (named.empty() && by_stem != by_stem_.end()) return by_stem->second;
        return problems_.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
    }

    void add_submissions(const std::vector<StudentFile>& files) {
        std::vector<StudentProgram> programs;
        for (StudentProgram& program : find_student_programs(files)) {
            std::ranges::move(program.variants, std::back_inserter(programs));
            programs.push_back(std::move(program));
        }
        // The last of equally good programs is shown, so those that name the problem go last.
        std::ranges::stable_partition(programs, [&](const StudentProgram& student_program) {
            return !find_problem_index(files[student_program.files.front()].own_path);
        });
        std::set<std::size_t> used;
        for (StudentProgram& program : programs) {
            const auto problem = find_problem_index(program, files);
            if (!problem || output_filters_.contains(*problem)) continue;
            used.insert(program.files.begin(), program.files.end());
            Strings paths;
            for (const std::size_t file : program.files) paths.push_back(files[file].display_path);
            result_.submissions.push_back({.student = result_.students.size() - 1,
                                           .problem = *problem,
                                           .source = std::move(program.source),
                                           .role = program.role,
                                           .fallbacks = std::move(program.fallbacks),
                                           .paths = std::move(paths)});
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (used.contains(i)) continue;
            const fs::path& path = files[i].own_path;
            const bool is_part = is_included_file(path) || problems_.size() == 1 || find_problem_index(path);
            const char* reason = is_part ? "no judged program uses this file" : names_no_problem;
            result_.unmatched.push_back({files[i].display_path, files[i].is_source ? reason : not_source});
        }
    }

    const ProblemNames& problems_;
    const Strings& extensions_;
    const fs::path& unzip_dir_;
    const OutputFilters& output_filters_;
    const ProblemsByStem& by_stem_;
    Files sources_;
    Files other_files_;
    SiteNames site_names_;
    std::vector<fs::path> empty_folders_;
    std::size_t entry_count_ = 0;
    int wrapper_depth_ = 0;
    std::map<std::pair<std::string, std::string>, StudentEntry> students_;  // by lower-case name and id
    ClassFolder result_;
};

}  // namespace

ClassFolder read_class(const fs::path& path, const ProblemNames& problems, const Strings& source_extensions,
                       const fs::path& unzip_dir, const OutputFilters& output_filters, const ProblemsByStem& by_stem) {
    if (!formats::is_zip(path) && !folder_exists(path))
        throw UsageError("'" + path.string() + "' is neither a folder nor a zip; name the class before the problems");
    ClassReader reader(problems, source_extensions, unzip_dir, output_filters, by_stem);
    if (formats::is_zip(path)) {
        reader.walk_zip(path, {}, 0);
    } else {
        reader.walk(path, {}, 0);
    }
    return reader.finish();
}

}  // namespace xorjudge::classroom
