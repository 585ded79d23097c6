#include "contest/model/course/course_commands.hpp"

#include <fmt/core.h>

#include "contest/model/course/course_times.hpp"
#include "contest/model/course/marks.hpp"

namespace xorjudge::contest {
namespace {

const ContestProblem& requested_assignment(const ContestState& state, const Json& request) {
    return visible_problem(state, jury_viewer(), text_member(request, "problem", true), state.last_event_at);
}

std::vector<const ContestProblem*> requested_assignments(const ContestState& state, const Json& request) {
    if (!request.contains("set")) return {&requested_assignment(state, request)};
    std::vector<const ContestProblem*> problems;
    for (const std::size_t index : problems_in_set(state, text_member(request, "set")))
        problems.push_back(&state.problems[index]);
    return problems;
}

}  // namespace

EditorialAccess editorial_access(const ContestState& state, const Team& student, const ContestProblem& problem,
                                 Time now) {
    using enum EditorialAccess;
    if (!problem.assignment.offers_editorial) return none;
    if (student_record(student, problem.id).editorial_read_at) return open;
    if (compute_mark(state, student, problem).is_solved) return available;
    const std::optional<Time> due = due_time(student, problem);
    return due && now > *due ? costly : locked;
}

void require_course(const ContestState& state) {
    refuse_unless(state.rules.is_course(), ErrorKind::not_found, "only a course has this");
}

const ContestProblem& visible_problem(const ContestState& state, const Viewer& viewer, const std::string& id,
                                      Time now) {
    const ContestProblem* problem = state.find_problem(id);
    if (problem != nullptr && can_see_problem(state, viewer, *problem, now)) return *problem;
    throw ContestError(ErrorKind::not_found, "there is no such problem");
}

Events decide_hint(const ContestState& state, const Viewer& viewer, const std::string& problem, std::size_t number,
                   std::size_t total, Time now) {
    require_course(state);
    const bool is_offered = visible_problem(state, viewer, problem, now).assignment.offers_hints;
    refuse_unless(is_offered && number >= 1 && number <= total, ErrorKind::not_found, "there is no such hint");
    const std::size_t seen = student_record(state.teams.at(viewer.team), problem).hints_seen;
    if (number <= seen) return {};
    forbid_unless(number == seen + 1, "read the earlier hints first");
    return {HintRevealed{.team = viewer.team, .problem = problem, .count = number}};
}

Events decide_editorial(const ContestState& state, const Viewer& viewer, const std::string& problem, Time now) {
    require_course(state);
    const EditorialAccess access =
        editorial_access(state, state.teams.at(viewer.team), visible_problem(state, viewer, problem, now), now);
    refuse_unless(access != EditorialAccess::none, ErrorKind::not_found, "this problem has no editorial");
    forbid_unless(access != EditorialAccess::locked,
                  "you can read the editorial when you have solved the problem, or when it is past due");
    if (access == EditorialAccess::open) return {};
    return {EditorialRead{.team = viewer.team, .problem = problem, .gives_up = access == EditorialAccess::costly}};
}

DueTimeExtended decide_due_extension(const ContestState& state, const Json& request) {
    require_course(state);
    DueTimeExtended event{.team = requested_team(state, request).id};
    const std::string text(trimmed(text_member(request, "due", true)));
    if (!text.empty()) event.due = parse_due_time(text, state.rules.zone.empty() ? "UTC" : state.rules.zone);
    std::optional<Time> earliest;
    for (const ContestProblem* problem : requested_assignments(state, request)) {
        const std::optional<Time> due = problem->assignment.due;
        if (!due) continue;
        event.problems.push_back(problem->id);
        earliest = std::min(earliest.value_or(*due), *due);
    }
    if (!earliest) throw ContestError(ErrorKind::forbidden, "this has no due time, so it needs no extension");
    forbid_unless(!event.due || *event.due > *earliest,
                  "an extension must end after the due time, " + format_readable_time(*earliest, state.rules.zone));
    return event;
}

MarkOverridden decide_mark_override(const ContestState& state, const Json& request) {
    require_course(state);
    const ContestProblem& problem = requested_assignment(state, request);
    MarkOverridden event{.team = requested_team(state, request).id, .problem = problem.id};
    const Json& mark = member(request, "mark");
    if (request.contains("mark") && mark.is_null()) return event;
    const double highest = problem.max_score ? full_mark(problem) : 1e15;
    if (!mark.is_number() || mark.get<double>() < 0 || mark.get<double>() > highest)
        throw UsageError(fmt::format("the mark must be a number from 0 to {}", highest));
    event.mark = round_mark(mark.get<double>());
    return event;
}

CommentWritten decide_comment(const ContestState& state, const Json& request) {
    require_course(state);
    const std::string text = printable(normalize_newlines(text_member(request, "text", true)));
    if (text.size() > max_clarification_length) throw UsageError("a comment may have at most 8,000 bytes");
    return {.team = requested_team(state, request).id,
            .problem = requested_assignment(state, request).id,
            .text = std::string(trimmed(text))};
}

}  // namespace xorjudge::contest
