#include "cli/contest_problems.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/bundled_contests.hpp"
#include "cli/context.hpp"
#include "contest/clics/objects.hpp"
#include "contest/config/problem_links.hpp"
#include "contest/config/scaffold.hpp"
#include "formats/package.hpp"
#include "formats/plain/reader.hpp"
#include "formats/zip.hpp"

namespace xorjudge::cli {
namespace {

Strings split_problem_names(const Strings& arguments) {
    Strings names;
    for (const std::string& argument : arguments) {
        for (const std::string& name : path_exists(argument) ? Strings{argument} : split(argument, ',')) {
            if (!trimmed(name).empty()) names.emplace_back(trimmed(name));
        }
    }
    return names;
}

bool has_solution_to_fit(const Problem& problem) {
    return problem.limits.fits_time && std::ranges::any_of(problem.jury_solutions, [](const JurySolution& solution) {
               return std::ranges::any_of(solution.expectations, &Expectation::must_be_fast);
           });
}

void add_contest_problem(const formats::ListedProblem& listed, bool is_in_zip, const engine::EngineSettings& settings,
                         NewContestProblems& problems) {
    OpenOptions options = settings.open_options();
    Problem problem = formats::read_package(listed.package, options);
    if (options.overrides.fits_time_limit && !has_solution_to_fit(problem)) {
        if (!is_output_only(problem))
            print_stderr(fmt::format("note: {} has no accepted solution, so its time limit is not fitted",
                                     printable_line(problem.id)));
        options.overrides.fits_time_limit = false;
        problem = formats::read_package(listed.package, options);
    }
    print_notes(problem);
    const std::string id = contest::to_clics_id(problem.id);
    for (const contest::ProblemConfig& earlier : problems.entries) {
        if (lowercase(earlier.problem.id) == lowercase(id))
            throw UsageError(fmt::format("two of the problems are named {}", id));
    }
    if (!listed.label.empty() && !contest::is_clics_id(listed.label))
        throw BadInput(listed.position, "a label is at most 36 letters and digits");
    contest::ProblemConfig entry{.problem = {.id = id, .label = listed.label, .color = listed.color, .rgb = listed.rgb},
                                 .overrides = options.overrides};
    if (!problem.limits.time && !problem.limits.fits_time) entry.overrides.time_limit = listed.time_limit;
    // The default limits are written down, so that the organiser sees them and can change them.
    if (problem.format_name == formats::plain_format_name) {
        entry.overrides.time_limit = problem.limits.time;
        entry.overrides.memory_limit = problem.limits.memory;
    }
    problems.entries.push_back(std::move(entry));
    problems.are_all_scored = problems.are_all_scored && problem.is_scored;
    problems.all_prefer_best_submission = problems.all_prefer_best_submission && problem.prefers_best_submission;
    const fs::path package = fs::canonical(problem.origin);
    if (package != fs::weakly_canonical(settings.bundled_folder / "problems" / id))
        (is_in_zip ? problems.copies : problems.links)[formats::is_zip(package) ? id + ".zip" : id] = package;
}

// Links are copied as links. They are checked whenever the package is read.
void copy_package(const fs::path& package, const std::string& name, OutputFolder& output) {
    if (formats::is_zip(package)) return output.add(name, Content::from_file(package));
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(package)) {
        const std::string copy = name / entry.path().lexically_relative(package);
        if (entry.is_symlink()) {
            fs::copy_symlink(entry.path(), output.draft_path(copy));
        } else if (entry.is_regular_file()) {
            output.add(copy, Content::from_file(entry.path()));
        }
    }
}

}  // namespace

NewContestProblems find_contest_problems(const Strings& arguments, std::size_t max_count,
                                         const engine::EngineSettings& settings) {
    const std::string wrong_count = fmt::format("name from 1 to {} problems, as in --problems nim,xor-swap", max_count);
    const Strings names = split_problem_names(arguments);
    if (names.empty()) throw UsageError(wrong_count);
    NewContestProblems problems;
    Diagnostics errors;
    for (const std::string& name : names) {
        const auto [path, folder] = find_named_problems(name, settings);
        std::vector<formats::ListedProblem> listed{{.package = path}};
        if (folder) {
            listed = folder->problems;
            write_all(STDERR_FILENO, report::Style::detect(STDERR_FILENO).diagnostics(folder->warnings));
        }
        if (problems.entries.size() + listed.size() > max_count) throw UsageError(wrong_count);
        const bool is_first_bundled_contest = folder && path.empty() && name == names.front();
        if (names.size() == 1 || is_first_bundled_contest) problems.source = folder;
        const bool is_in_zip = folder && formats::is_zip(path);
        for (formats::ListedProblem& problem : listed) {
            if (names.size() > 1) problem.label.clear();  // those of two contests would repeat
            collect_errors(errors, [&] { add_contest_problem(problem, is_in_zip, settings, problems); });
        }
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    contest::add_labels_and_colours(problems.entries);
    return problems;
}

void write_contest_problems(const NewContestProblems& problems, const fs::path& folder, OutputFolder& output) {
    output.add("problems.yaml", Content::from_string(contest::problems_yaml(problems.entries)));
    for (const contest::ProblemConfig& entry : problems.entries) {
        // With --force, what the earlier contest had there must not replace the problem that is named now.
        const std::string name = "problems/" + entry.problem.id;
        for (const std::string& link : {name, name + ".zip"}) {
            if (fs::is_symlink(folder / link)) output.remove({link});
        }
        const bool is_copied = problems.copies.contains(entry.problem.id);
        if (is_copied && fs::exists(fs::symlink_status(folder / name)))
            throw UsageError(fmt::format("{} is in the way; remove it first", (folder / name).string()));
    }
    contest::add_problem_links(output, folder, problems.links);
    for (const auto& [name, package] : problems.copies) copy_package(package, "problems/" + name, output);
}

}  // namespace xorjudge::cli
