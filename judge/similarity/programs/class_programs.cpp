#include "similarity/programs/class_programs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "classroom/programs/file_outline.hpp"
#include "similarity/programs/problem_guessing.hpp"
#include "similarity/programs/source_files.hpp"
#include "similarity/tokens/syntax.hpp"

namespace xorjudge::similarity {
namespace {

// With no problems, every program is read as if it were for one problem that has no name.
classroom::ClassFolder read_class_for(const fs::path& path, const std::vector<Problem>& problems,
                                      const ClassOptions& options) {
    classroom::MatchingNames matching = classroom::list_matching_names(problems, options.aliases);
    if (problems.empty()) matching.names.emplace_back();
    return classroom::read_class(path, matching.names, options.source_extensions, options.unzip_dir, {},
                                 matching.by_stem);
}

// Two students with one name are told apart by the course site's ids.
std::vector<Author> list_authors(const std::vector<classroom::Student>& students) {
    std::map<std::string, std::size_t> name_counts;
    for (const classroom::Student& student : students) ++name_counts[student.name];
    std::vector<Author> authors;
    for (const classroom::Student& student : students) {
        const bool needs_id = name_counts[student.name] > 1 && !student.id.empty();
        const std::string name = needs_id ? student.name + " (" + student.id + ")" : student.name;
        authors.push_back({.id = name, .name = name});
    }
    return authors;
}

// The entry point comes last. A script's Source::headers are all the student's other scripts, so they are left out.
Program to_program(const classroom::StudentSubmission& submission) {
    Program program{.author = submission.student, .origin = submission.source.path};
    for (const File& header : submission.source.headers) {
        if (classroom::is_included_file(header.name)) program.files.push_back(header);
    }
    program.files.insert(program.files.end(), submission.source.files.rbegin(), submission.source.files.rend());
    return program;
}

// By problem. A test or a helper is compared only if its student has nothing else for the problem.
std::map<std::size_t, std::vector<Program>> collect_programs(const classroom::ClassFolder& folder,
                                                             std::vector<SkippedFile>& skipped) {
    std::set<std::pair<std::size_t, std::size_t>> has_solution;
    for (const classroom::StudentSubmission& submission : folder.submissions) {
        if (submission.role != classroom::ProgramRole::helper)
            has_solution.emplace(submission.student, submission.problem);
    }
    std::map<std::size_t, std::vector<Program>> programs;
    for (const classroom::StudentSubmission& submission : folder.submissions) {
        const bool is_helper = submission.role == classroom::ProgramRole::helper;
        if (is_helper && has_solution.contains({submission.student, submission.problem})) continue;
        Program program = to_program(submission);
        if (const std::string reason = why_not_comparable(program.files); !reason.empty()) {
            skipped.push_back({program.origin, reason});
        } else {
            programs[submission.problem].push_back(std::move(program));
        }
    }
    for (const classroom::UnmatchedFile& file : folder.unmatched) {
        const std::string extension = lowercase(fs::path(file.file).extension().string());
        if (find_syntax(file.file) != nullptr || is_one_of(extension, {".zip", ".rar", ".7z"}))
            skipped.push_back({file.file, file.reason});
    }
    return programs;
}

// `folder` was read with no problems.
std::vector<Problem> find_problems_in_layout(const classroom::ClassFolder& folder, const ClassOptions& options) {
    std::set<std::string> names;
    bool are_files = true;
    for (const classroom::StudentSubmission& submission : folder.submissions) {
        const std::string& name = folder.students[submission.student].name;
        names.insert(name);
        are_files = are_files && submission.source.path.filename().string().starts_with(name);
    }
    std::vector<Problem> problems;
    const Strings top_names(names.begin(), names.end());
    for (const std::string& id : find_problems_in_top_names(top_names, are_files, options.bundled_problem_ids))
        problems.emplace_back().id = id;
    return problems;
}

}  // namespace

ProgramCollection read_class_programs(const fs::path& path, const ClassOptions& options) {
    std::vector<Problem> guessed;
    classroom::ClassFolder folder = read_class_for(path, options.problems, options);
    if (options.problems.empty()) guessed = find_problems_in_layout(folder, options);
    if (!guessed.empty()) folder = read_class_for(path, guessed, options);
    const std::vector<Problem>& problems = guessed.empty() ? options.problems : guessed;

    ProgramCollection collection{.authors = list_authors(folder.students)};
    std::map<std::size_t, std::vector<Program>> programs = collect_programs(folder, collection.skipped);
    for (std::size_t i = 0; i < problems.size(); ++i) {
        if (programs[i].empty()) collection.notes.push_back("No program is for the problem " + problems[i].id + ".");
        collection.problems.push_back({problems[i].id, std::move(programs[i]), problem_starter_files(problems[i])});
    }
    if (problems.empty())
        collection.problems = divide_into_problems(std::move(programs[0]), fs::canonical(path).stem());
    if (!options.problems.empty()) return collection;
    const std::string guess = collection.problems.size() > 1 ? "The problems were guessed from the names of the files."
                                                             : "All programs were taken to be for one problem.";
    collection.notes.push_back(guess + " If that is wrong, name the problems after the class.");
    return collection;
}

Files problem_starter_files(const Problem& problem) {
    Files files = problem.attachments;
    for (const auto& [language, grader] : problem.graders)
        files.insert(files.end(), grader.files.begin(), grader.files.end());
    return comparable_files(files);
}

}  // namespace xorjudge::similarity
