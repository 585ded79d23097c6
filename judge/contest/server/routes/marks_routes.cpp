// The teacher's grid of a course's marks, and the files that take the marks to a course site.
#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "contest/marks/marks_export.hpp"
#include "contest/model/course/course_commands.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

// To keep a large grid small, a cell is [mark, submissions, flags], or 0 if it is empty. Each flag is one letter.
std::string grid_cell_json(const Team& student, const ContestProblem& problem, const ProblemMark& mark) {
    const StudentRecord& record = student_record(student, problem.id);
    std::string flags;
    if (mark.is_solved) flags += 's';
    if (mark.is_stuck()) flags += 'k';
    if (mark.is_provisional) flags += 'p';
    if (mark.late_percent > 0) flags += 'l';
    if (record.overridden_mark) flags += 'o';
    if (!record.comment.empty()) flags += 'c';
    if (due_time(student, problem) != problem.assignment.due) flags += 'x';
    if (record.has_given_up) flags += 'e';
    if (mark.submissions == 0 && flags.empty()) return "0";
    return fmt::format(R"([{},{},"{}"])", mark.mark, mark.submissions, flags);
}

// The cells are written as text, because a JSON value for each of them would be slow to make.
std::string grid_row_json(const ContestState& state, const StudentMarks& row) {
    const Team& student = *row.student;
    Strings cells;
    cells.reserve(row.marks.size());
    for (std::size_t i = 0; i < row.marks.size(); ++i)
        cells.push_back(grid_cell_json(student, state.problems[i], row.marks[i]));
    return fmt::format(R"({{"id":{},"name":{},"username":{},"groups":{},"ranked":{},"cells":[{}]}})",
                       dump_json(student.id), dump_json(student.name), dump_json(row.username),
                       dump_json(student.groups), is_ranked(student), join(cells, ","));
}

http::Response get_grid(const RequestContext& context) {
    const ContestState state = context.copy_state().state;
    require_course(state);
    Json problems = Json::array();
    for (const ContestProblem& problem : state.problems)
        problems.push_back({{"id", problem.id},
                            {"label", problem.label},
                            {"name", problem.name},
                            {"set", problem.assignment.set},
                            {"points", full_mark(problem)}});
    Strings students;
    for (const StudentMarks& row : list_student_marks(state)) students.push_back(grid_row_json(state, row));
    return http::text_response(
        200, "application/json",
        fmt::format(R"({{"problems":{},"students":[{}]}})", dump_json(problems), join(students, ",")));
}

// The form may have "set", "column" and the file "roster". With "explain", the missing explanations are asked for.
MarksRequest parse_marks_request(const RequestContext& context) {
    MarksRequest request;
    request.feedback.level = context.read()->config().feedback;
    request.feedback.offers_explanations = context.read()->config().offers_explanations;
    classroom::RosterOptions options;
    for (const auto& [name, filename, bytes] : context.request.parts) {
        if (name == "set") request.set = bytes;
        if (name == "column") options.column = trimmed(bytes);
    }
    if (request.set) options.titles = {*request.set};
    for (const auto& [name, filename, bytes] : context.request.parts) {
        if (name != "roster") continue;
        try {
            request.roster = classroom::parse_roster(bytes, fs::path(filename).filename(), options);
        } catch (const BadInput& error) {
            const Diagnostic& first = error.diagnostics().front();
            throw UsageError(describe(first.position) + ": " + replace_all(first.message, "--column", "the column"));
        }
    }
    return request;
}

http::Response post_marks_export(const RequestContext& context) {
    const MarksRequest request = parse_marks_request(context);
    const auto [state, now] = context.copy_state();
    const MarksExport exported = export_marks(state, context.server.contest.event_store(), request, now);
    Json json = marks_export_to_json(exported);
    const auto is_explain = [](const auto& part) { return part.name == "explain"; };
    if (std::ranges::any_of(context.request.parts, is_explain))
        context.write()->request_explanations(exported.unexplained);
    std::size_t unexplained = 0;
    std::size_t waiting = 0;
    for (const std::size_t id : exported.unexplained) {
        const auto service = context.read();
        const auto problem = service->problem(state.submission(id).problem);
        if (problem && can_be_explained(problem->prepared.problem)) ++unexplained;
        if (service->explanation_queue().find(id) != nullptr) ++waiting;
    }
    json.update({{"unexplained", unexplained}, {"being_explained", waiting}});
    Json& files = json["files"] = Json::array();
    for (const File& file : exported.files)
        files.push_back({{"name", file.name}, {"base64", to_base64(file.content.text())}});
    return json_response(json);
}

}  // namespace

std::vector<Route> marks_routes() {
    return {{"GET", "/site/jury/grid", RequiredRole::jury, get_grid, RequestQueue::reports},
            {"POST", "/site/jury/marks", RequiredRole::jury, post_marks_export, RequestQueue::reports}};
}

}  // namespace xorjudge::contest
