#include "cli/grade_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/context.hpp"
#include "formats/package.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {

Strings feedback_levels() {
    return {"none", "samples", "counterexamples", "tests"};
}

classroom::FeedbackLevel chosen_feedback_level(const GradeOptions& options) {
    if (options.feedback.empty())
        return options.roster.empty() ? classroom::FeedbackLevel::samples : classroom::FeedbackLevel::counterexamples;
    const Strings levels = feedback_levels();
    return static_cast<classroom::FeedbackLevel>(std::ranges::find(levels, options.feedback) - levels.begin());
}

AssignedProblems read_assigned_problems(const Strings& arguments,
                                        const std::function<Problem(const std::string&)>& open) {
    AssignedProblems assigned;
    Strings opened;
    for (const std::string& argument : arguments) {
        const std::size_t equals = path_exists(argument) ? std::string::npos : argument.find('=');
        const std::string name = argument.substr(equals + 1);
        const auto index = static_cast<std::size_t>(std::ranges::find(opened, name) - opened.begin());
        if (index == opened.size()) {
            opened.push_back(name);
            assigned.problems.push_back(open(name));
        } else if (equals == std::string::npos) {
            throw UsageError(fmt::format("two of the problems are named {}", assigned.problems[index].id));
        }
        if (equals == std::string::npos) continue;
        for (const std::string& alias : split(argument.substr(0, equals), ',')) {
            if (trimmed(alias).empty()) throw UsageError(fmt::format("write a name before the =, as in q1={}", name));
            assigned.aliases.emplace_back(trimmed(alias), index);
        }
    }
    return assigned;
}

AssignedProblems open_assigned_problems(engine::Engine& engine, const Strings& arguments) {
    AssignedProblems assigned =
        read_assigned_problems(arguments, [&](const std::string& name) { return open_problem(name, engine.settings); });
    std::ranges::for_each(assigned.problems, print_notes);
    for (Problem& problem : assigned.problems)
        problem.title = statement::find_title(engine, problem).value_or(problem.id);
    return assigned;
}

void check_grade_options(const GradeOptions& options) {
    if (formats::is_package(options.folder))
        throw UsageError(fmt::format("'{}' is a problem; name the class first, and then the problems", options.folder));
    std::error_code missing;
    if (!fs::exists(options.folder, missing))
        throw UsageError(
            fmt::format("there is no folder or zip '{}'; name the class first, and then the problems", options.folder));
    if (is_within(fs::weakly_canonical(fs::absolute(options.out)), fs::canonical(options.folder)))
        throw UsageError(fmt::format(
            "{} is inside the class's folder, where it would look like a student; choose another folder with --out",
            options.out));
    const classroom::RosterOptions& roster = options.roster_options;
    if (options.roster.empty() && (!roster.column.empty() || !roster.encoding.empty() || !options.students.empty()))
        throw UsageError("--column, --student and --encoding need --roster");
    if (options.uses_file_times && !folder_exists(options.folder))
        throw UsageError("--file-times needs a folder, since the times in a zip are often those of the download");
    if (fs::equivalent(options.roster, fs::path(options.out) / "roster.csv", missing))
        throw UsageError(
            fmt::format("{} is where the marks are written; give the course site's own file", options.roster));
}

std::optional<classroom::Roster> open_class_roster(const GradeOptions& options, const std::vector<Problem>& problems) {
    if (options.roster.empty()) return std::nullopt;
    classroom::RosterOptions roster_options = options.roster_options;
    if (problems.size() == 1) roster_options.titles = {problems.front().id, problems.front().title};
    classroom::Roster roster = classroom::read_roster(options.roster, roster_options);
    if (!roster.warnings.empty()) print_stderr(std::string(trimmed(report::Style().diagnostics(roster.warnings))));
    return roster;
}

classroom::ChosenMatches chosen_matches(const Strings& arguments) {
    classroom::ChosenMatches chosen;
    for (const std::string& argument : arguments) {
        const Strings names = split(argument, '=');
        if (names.size() != 2 || trimmed(names[0]).empty() || trimmed(names[1]).empty())
            throw UsageError(fmt::format("'{}' is not like --student 'bob=Robert Smith'", argument));
        chosen.emplace_back(trimmed(names[0]), trimmed(names[1]));
    }
    return chosen;
}

void require_highest_scores(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        if (classroom::highest_score(problem).value_or(0) <= 0)
            throw UsageError(
                fmt::format("{} has no highest score, so its score cannot be weighted, reduced for "
                            "lateness or turned into a course site's mark",
                            problem.id));
    }
}

}  // namespace xorjudge::cli
