#include "classroom/lateness.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

namespace xorjudge::classroom {
namespace {

// A file inside a student's zip has the time of the zip, since the times in it are from the student's own clock.
LocalTime file_time(const fs::path& folder, fs::path path) {
    while (!path_exists(folder / path) && path.has_parent_path()) path = path.parent_path();
    struct stat status {};
    check_syscall(::stat((folder / path).c_str(), &status), "read " + path.string());
    return to_local_time(status.st_mtime);
}

// A program is as late as the latest of its files.
SiteTime time_of_files(const ClassFolder& found, const StudentSubmission& submission, const TimeRules& rules) {
    SiteTime latest;
    for (const std::string& path : submission.paths) {
        SiteTime time = found.origins.at(path).time;
        if (!time.submitted && !rules.dated_folder.empty()) time.submitted = file_time(rules.dated_folder, path);
        latest.submitted = std::max(latest.submitted, time.submitted);
        latest.is_late = latest.is_late || time.is_late;
    }
    return latest;
}

// What a roster says about one student. For a group, these are the latest times of its members.
struct RosterTimes {
    std::optional<LocalTime> submitted;
    std::optional<LocalTime> deadline;
};

RosterTimes read_roster_times(const Roster& roster, const RosterMatch& match) {
    if (!roster.deadline_error.empty()) throw BadInput({roster.file}, roster.deadline_error);
    RosterTimes times;
    for (const std::size_t row : match.rows) {
        const RosterStudent& listed = roster.students[row];
        try {
            if (!listed.submitted.empty())
                times.submitted =
                    std::max<std::optional<LocalTime>>(times.submitted, parse_local_time(listed.submitted));
            for (const std::string& deadline : listed.deadlines)
                times.deadline = std::max<std::optional<LocalTime>>(times.deadline, parse_deadline(deadline));
        } catch (const UsageError& error) {
            throw BadInput({roster.file, listed.line}, error.what());
        }
    }
    return times;
}

[[noreturn]] void refuse_unknown_time(const Student& student, const Roster* roster) {
    const char* advice = "add a column 'submitted' to a roster, or use the times of the files with --file-times";
    if (student.site == CourseSite::canvas)
        advice = "Canvas only marks work as late, so give a penalty such as --late-penalty 20% and no --deadline";
    if (student.site == CourseSite::moodle) advice = "give Moodle's grading worksheet with --roster";
    if (roster != nullptr && roster->site == CourseSite::moodle)
        advice = "the worksheet has no time in that row, so download it again";
    throw UsageError(fmt::format("it is not known when {} submitted; {}", student.name, advice));
}

Timing apply_deadline(const Student& student, const SiteTime& time, const RosterTimes& listed, const TimeRules& rules,
                      const Roster* roster) {
    const LatePenalty penalty = rules.penalty.value_or(LatePenalty());
    const std::optional<LocalTime> submitted = time.submitted ? time.submitted : listed.submitted;
    const std::optional<LocalTime> deadline = std::max(rules.deadline, listed.deadline);
    if (student.site == CourseSite::canvas && !deadline && !penalty.period)
        return {.submitted = submitted, .is_late = time.is_late, .penalty_percent = time.is_late ? penalty.percent : 0};
    if (!submitted) refuse_unknown_time(student, roster);
    if (!deadline) throw UsageError("--late-penalty needs --deadline");
    if (*submitted <= *deadline) return {.submitted = submitted};
    return {.submitted = submitted,
            .is_late = true,
            .late_by = *submitted - *deadline,
            .penalty_percent = penalty_percent(penalty, *submitted - *deadline)};
}

// Moodle and Canvas hand out only the last submission, so there the order is not needed.
void require_known_order(const ClassFolder& found, const TimeRules& rules) {
    std::map<std::pair<std::size_t, std::size_t>, fs::path> undated;  // by student and problem
    for (const StudentSubmission& submission : found.submissions) {
        if (submission.role != ProgramRole::main || found.students[submission.student].site != CourseSite::none)
            continue;
        if (time_of_files(found, submission, rules).submitted) continue;
        const fs::path& path = submission.source.path;
        const fs::path& other = undated.try_emplace({submission.student, submission.problem}, path).first->second;
        if (other != path)
            throw UsageError(
                fmt::format("it is not known whether {} or {} was submitted last; remove one of them, or use "
                            "the times of the files with --file-times",
                            other.string(), path.string()));
    }
}

}  // namespace

std::vector<Timing> time_submissions(const ClassFolder& found, const TimeRules& rules, const Roster* roster,
                                     const std::vector<RosterMatch>& matches) {
    if (rules.counts_last) require_known_order(found, rules);
    std::vector<Timing> timings;
    for (const StudentSubmission& submission : found.submissions) {
        const SiteTime time = time_of_files(found, submission, rules);
        // A student who has no row may have an extension, and gets no mark in the roster anyway.
        const bool is_unmatched = roster != nullptr && matches[submission.student].rows.empty();
        if ((!rules.deadline && !rules.penalty) || is_unmatched) {
            timings.push_back({.submitted = time.submitted});
            continue;
        }
        const auto listed = roster != nullptr ? read_roster_times(*roster, matches[submission.student]) : RosterTimes();
        timings.push_back(apply_deadline(found.students[submission.student], time, listed, rules, roster));
    }
    return timings;
}

std::string describe_lateness(const Timing& timing) {
    if (!timing.is_late) return {};
    const std::string delay = timing.late_by ? describe_delay(*timing.late_by) + " " : "";
    return fmt::format("{}late, which costs {:.9g}%", delay, timing.penalty_percent);
}

}  // namespace xorjudge::classroom
