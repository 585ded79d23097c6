#include "cli/new_course.hpp"

#include <unistd.h>

#include "cli/context.hpp"
#include "contest/config/student_accounts.hpp"
#include "contest/model/course/course_times.hpp"
#include "practice/tracks.hpp"

namespace xorjudge::cli {
namespace {

contest::Assignment terms_from_options(const NewCourseOptions& options, const std::string& zone) {
    contest::Assignment terms{.set = options.due.empty() ? "Practice" : "Homework 1"};
    if (!options.opens.empty() && options.opens != "now")
        terms.opens = contest::parse_opening_time(options.opens, zone);
    if (!options.due.empty()) terms.due = contest::parse_due_time(options.due, zone);
    if (terms.due && terms.opens >= terms.due) throw UsageError("--due must be after --start");
    if (options.late_penalty.empty()) return terms;
    if (!terms.due) throw UsageError("--late-penalty needs --due");
    terms.late_penalty = classroom::parse_late_penalty(options.late_penalty);
    return terms;
}

}  // namespace

NewContestProblems find_course_problems(const Strings& arguments, const NewCourseOptions& options,
                                        const std::string& zone, const engine::EngineSettings& settings) {
    const contest::Assignment terms = terms_from_options(options, zone);
    std::vector<practice::TrackEntry> tracks;
    if (arguments.empty()) tracks = practice::read_bundled_tracks(settings.bundled_folder);
    Strings names = arguments;
    for (const practice::TrackEntry& entry : tracks)
        names.push_back(settings.bundled_folder / "problems" / entry.problem);
    NewContestProblems problems = find_contest_problems(names, contest::max_course_problems, settings);
    for (std::size_t i = 0; i < problems.entries.size(); ++i) {
        contest::ContestProblem& problem = problems.entries[i].problem;
        problem.color = problem.rgb = "";  // A course has no balloons.
        problem.assignment = terms;
        if (!tracks.empty()) problem.assignment.set = tracks.at(i).track_name;
    }
    return problems;
}

contest::AccountConfigs read_student_accounts(const fs::path& file, const std::string& encoding) {
    const classroom::Roster roster = classroom::read_roster(file, {.encoding = encoding, .wants_only_students = true});
    write_all(STDERR_FILENO, report::Style::detect(STDERR_FILENO).diagnostics(roster.warnings));
    return contest::student_accounts(roster);
}

}  // namespace xorjudge::cli
