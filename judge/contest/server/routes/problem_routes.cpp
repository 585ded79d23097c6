// A problem's statement and public files, and its test data for the jury.
#include "contest/server/routes/routes.hpp"
#include "report/markdown.hpp"

namespace xorjudge::contest {
namespace {

std::shared_ptr<const LoadedProblem> readable_problem(const RequestContext& context) {
    const auto service = context.read();
    forbid_unless(can_see_problems(service->state(), context.viewer, service->now()), "the contest has not started");
    auto problem = service->problem(context.path_parameters[0]);
    refuse_unless(problem != nullptr, ErrorKind::not_found, "there is no such problem");
    return problem;
}

http::Response get_problem(const RequestContext& context) {
    const auto problem = readable_problem(context);
    Strings downloads;
    for (const File& file : problem->public_files.downloads) downloads.push_back(file.name);
    return json_response({{"html", report::markdown_html(problem->public_files.statement)},
                          {"downloads", downloads},
                          {"samples", sample_count(problem->prepared.problem)}});
}

http::Response get_problem_file(const RequestContext& context) {
    const auto problem = readable_problem(context);
    const std::string& name = context.path_parameters[1];
    const File* figure = find_file(problem->public_files.figures, name);
    const File* file = figure != nullptr ? figure : find_file(problem->public_files.downloads, name);
    refuse_unless(file != nullptr, ErrorKind::not_found, "there is no such file");
    if (name != "statement.pdf" && figure != nullptr)
        return download_response(name, file->content, media_type_for(name));
    if (name != "statement.pdf") return download_response(name, file->content);
    // The browser shows a PDF with its own viewer, which the default policy would block.
    return {.type = "application/pdf",
            .file = file->content.path(),
            .headers = {{"Content-Security-Policy", "frame-ancestors 'none'"}}};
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
    return {{"GET", "/site/problems/{}", RequiredRole::anyone, get_problem},
            {"GET", "/site/problems/{}/{*}", RequiredRole::anyone, get_problem_file},
            {"GET", "/site/jury/cases/{}/{*}", RequiredRole::jury, get_test_case_file}};
}

}  // namespace xorjudge::contest
