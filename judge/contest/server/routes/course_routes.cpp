// What a student sees of a course: the sets, the marks, the hints and the editorials.
#include "contest/clics/json_object.hpp"
#include "contest/model/course/course_commands.hpp"
#include "contest/model/course/marks.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

Json stored_or_null(const std::optional<Time>& time) {
    return time ? Json(to_stored(*time)) : Json();
}

Json submission_id_or_null(const Submission* submission) {
    return submission != nullptr ? Json(std::to_string(submission->id)) : Json();
}

// The viewer's own team, or the one that the jury names in the query. Anybody else gets a student who has done nothing.
const Team& shown_student(const RequestContext& context, const ContestState& state) {
    static const Team nobody;
    const std::string id = context.viewer.is_jury() ? query_value(context, "team") : context.viewer.team;
    return id.empty() ? nobody : requested_team(state, {{"team", id}});
}

std::size_t count_hints(const ContestService& service, const ContestProblem& problem) {
    return problem.assignment.offers_hints ? service.problem(problem.id)->help.hints.size() : 0;
}

Json work_to_json(const ContestService& service, const Team& student, const ContestProblem& problem,
                  const ProblemMark& mark) {
    const StudentRecord& record = student_record(student, problem.id);
    const std::optional<Time> due = due_time(student, problem);
    const std::size_t hint_count = count_hints(service, problem);
    return json_object({{"id", problem.id},
                        {"label", problem.label},
                        {"name", problem.name},
                        {"set", problem.assignment.set},
                        {"points", full_mark(problem)},
                        {"opens", stored_or_null(problem.assignment.opens)},
                        {"due", stored_or_null(due)},
                        {"extended", due != problem.assignment.due},
                        {"late_penalty", classroom::format_late_penalty(problem.assignment.late_penalty)},
                        {"late_percent_now", late_percent(student, problem, service.now())},
                        {"mark", mark.mark},
                        {"earned", mark.earned},
                        {"late_percent", mark.late_percent},
                        {"overridden", record.overridden_mark.has_value()},
                        {"provisional", mark.is_provisional},
                        {"solved", mark.is_solved},
                        {"submissions", mark.submissions},
                        {"counted", submission_id_or_null(mark.counted)},
                        {"latest", submission_id_or_null(mark.latest)},
                        {"comment", record.comment},
                        {"hints_seen", std::min(record.hints_seen, hint_count)},
                        {"hint_count", hint_count},
                        {"gave_up", record.has_given_up},
                        {"counts_last", counts_last(service.state().rules, problem)},
                        {"editorial_read", stored_or_null(record.editorial_read_at)}});
}

// Of a set that has not opened, a student learns only the name and the opening time.
http::Response get_course(const RequestContext& context) {
    const auto service = context.read();
    const ContestState& state = service->state();
    require_course(state);
    const Team& student = shown_student(context, state);
    const std::vector<ProblemMark> marks = compute_marks(state, student);
    Json sets = Json::array();
    for (const std::string& name : set_names(state)) {
        Json problems = Json::array();
        std::optional<Time> next_opening;
        for (std::size_t i = 0; i < state.problems.size(); ++i) {
            const ContestProblem& problem = state.problems[i];
            if (problem.assignment.set != name) continue;
            if (can_see_problem(state, context.viewer, problem, service->now()))
                problems.push_back(work_to_json(*service, student, problem, marks[i]));
            const Time opens = std::max(problem.assignment.opens, state.rules.start).value_or(Time());
            if (opens > service->now()) next_opening = std::min(next_opening.value_or(opens), opens);
        }
        Json& set = sets.emplace_back(json_object({{"name", name}, {"next_opening", stored_or_null(next_opening)}}, 1));
        set["problems"] = std::move(problems);
    }
    Json json = json_object(
        {{"name", distinct_name(state, student)}, {"count", state.rules.counts_last_submission ? "last" : "best"}}, 1);
    json["sets"] = std::move(sets);
    return json_response(json);
}

EditorialAccess viewers_editorial_access(const ContestService& service, const Viewer& viewer,
                                         const ContestProblem& problem) {
    if (!service.problem(problem.id)->help.has_editorial()) return EditorialAccess::none;
    if (viewer.is_jury()) return EditorialAccess::open;
    const Team* student = service.state().find_team(viewer.team);
    return student != nullptr ? editorial_access(service.state(), *student, problem, service.now())
                              : EditorialAccess::none;
}

const ContestProblem& course_problem(const RequestContext& context, const ContestService& service) {
    require_course(service.state());
    return visible_problem(service.state(), context.viewer, context.path_parameters[0], service.now());
}

// The jury gets all the hints and the editorial.
http::Response get_course_problem(const RequestContext& context) {
    const auto service = context.read();
    const ContestProblem& problem = course_problem(context, *service);
    const Team& student = shown_student(context, service->state());
    const ProblemHelp& help = service->problem(problem.id)->help;
    Json json = work_to_json(*service, student, problem, compute_mark(service->state(), student, problem));
    Strings hints = help.hints;
    if (!context.viewer.is_jury()) hints.resize(json.at("hints_seen").get<std::size_t>());
    const EditorialAccess access = viewers_editorial_access(*service, context.viewer, problem);
    json["lesson_html"] = help.lesson;
    json["hints"] = hints;
    json["editorial"] = editorial_access_names.at(static_cast<std::size_t>(access));
    json["editorial_html"] = access == EditorialAccess::open ? help.editorial : "";
    json["editorial_pdf"] = access == EditorialAccess::open && help.editorial_pdf;
    return json_response(json);
}

http::Response get_editorial_pdf(const RequestContext& context) {
    const auto service = context.read();
    const ContestProblem& problem = course_problem(context, *service);
    const std::optional<Content> pdf = service->problem(problem.id)->help.editorial_pdf;
    if (pdf && viewers_editorial_access(*service, context.viewer, problem) == EditorialAccess::open)
        return download_response("editorial.pdf", *pdf, "application/pdf");
    throw ContestError(ErrorKind::not_found, "there is no such file");
}

// The request has the hint's number, so a request that is sent twice reveals only one hint.
http::Response post_hint(const RequestContext& context) {
    const Json number = member(parse_json_body(context), "number");
    if (!number.is_number_unsigned()) throw UsageError("'number' must be the number of a hint");
    context.write()->reveal_hint(context.viewer, context.path_parameters[0], number.get<std::size_t>());
    return json_response();
}

http::Response post_editorial(const RequestContext& context) {
    context.write()->open_editorial(context.viewer, context.path_parameters[0]);
    return json_response();
}

}  // namespace

std::vector<Route> course_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/course", account, get_course},
            {"GET", "/site/course/{}", account, get_course_problem},
            {"GET", "/site/course/{}/editorial.pdf", account, get_editorial_pdf},
            {"POST", "/site/course/{}/hint", team, post_hint},
            {"POST", "/site/course/{}/editorial", team, post_editorial}};
}

}  // namespace xorjudge::contest
