// A problem's statement and public files, the booklet of all problems, and the test data for the jury.
#include "booklet/booklet.hpp"
#include "contest/model/course/course_commands.hpp"
#include "contest/server/routes/routes.hpp"
#include "contest/server/service/loading.hpp"
#include "statement/page.hpp"

namespace xorjudge::contest {
namespace {

void require_visible_problems(const RequestContext& context, const ContestService& service) {
    forbid_unless(can_see_problems(service.state(), context.viewer, service.now()), "the contest has not started");
}

std::shared_ptr<const LoadedProblem> readable_problem(const RequestContext& context) {
    const auto service = context.read();
    require_visible_problems(context, *service);
    return service->problem(
        visible_problem(service->state(), context.viewer, context.path_parameters[0], service->now()).id);
}

std::string requested_language(const RequestContext& context) {
    return query_value(context, "language");
}

http::Response get_problem(const RequestContext& context) {
    const auto problem = readable_problem(context);
    const statement::Rendering& text = problem->public_files.statement_in(requested_language(context));
    const std::string limits = join(statement::describe_limits(problem->prepared.problem), ". ") + ".";
    const std::string head = "<h1>" + escape_html(text.title) + "</h1>\n<p>" + escape_html(limits) + "</p>\n";
    Strings downloads;
    for (const File& file : problem->public_files.downloads_for(text)) downloads.push_back(file.name);
    Strings languages;
    for (const statement::Rendering& other : problem->public_files.statements) languages.push_back(other.language);
    Json json{{"html", text.html.empty() ? "" : head + text.html},
              {"downloads", downloads},
              {"samples", sample_count(problem->prepared.problem)},
              {"title", text.title},
              {"limits", limits},
              {"language", text.language},
              {"languages", languages},
              {"form",
               {{"languages", problem->form.languages},
                {"templates", problem->form.templates},
                {"own_input", problem->form.takes_own_input}}}};
    if (context.viewer.is_jury()) json["warnings"] = diagnostic_lines(text.warnings);
    return json_response(json);
}

http::Response get_problem_file(const RequestContext& context) {
    const auto problem = readable_problem(context);
    const statement::Rendering& text = problem->public_files.statement_in(requested_language(context));
    const std::string& name = context.path_parameters[1];
    if (const File* figure = find_file(text.figures, name))
        return download_response(name, figure->content, media_type_for(name));
    const Files downloads = problem->public_files.downloads_for(text);
    const File* file = find_file(downloads, name);
    refuse_unless(file != nullptr, ErrorKind::not_found, "there is no such file");
    if (name != statement_pdf_name) return download_response(name, file->content);
    // The browser shows a PDF with its own viewer, which the default policy would block.
    return {.type = "application/pdf",
            .file = file->content.path(),
            .headers = {{"Content-Security-Policy", "frame-ancestors 'self'"}}};
}

BookletRequest readable_booklet(const RequestContext& context) {
    const auto service = context.read();
    require_visible_problems(context, *service);
    return booklet_request(*service, requested_language(context));
}

http::Response get_booklet(const RequestContext& context) {
    const BookletRequest request = readable_booklet(context);
    forbid_unless(!request.problems.empty(), "no problem has opened yet");
    if (const auto pdf = context.server.booklets.find_or_request(request))
        return download_response("booklet.pdf", *pdf, "application/pdf");
    http::Response response = error_response(503, "the booklet is being made; try again in a few seconds");
    response.headers = {{"Retry-After", "2"}, {"Refresh", "2"}};
    return response;
}

http::Response get_test_case_file(const RequestContext& context) {
    const auto problem = readable_problem(context);
    const std::string& name = context.path_parameters[1];
    for (const TestCase& test : problem->prepared.problem.cases) {
        if (name == test.name + ".in") return download_response(name, *test.input);
        if (name == test.name + ".ans") return download_response(name, *test.answer);
    }
    throw ContestError(ErrorKind::not_found, "there is no such test case");
}

}  // namespace

std::vector<Route> problem_routes() {
    return {{"GET", "/site/problems/{}", RequiredRole::audience, get_problem},
            {"GET", "/site/problems/{}/{*}", RequiredRole::audience, get_problem_file},
            {"GET", "/site/booklet.pdf", RequiredRole::audience, get_booklet},
            {"GET", "/site/jury/cases/{}/{*}", RequiredRole::jury, get_test_case_file}};
}

}  // namespace xorjudge::contest
