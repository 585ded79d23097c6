// Printing: a team sends a file, and the staff see the queue.
#include <algorithm>
#include <ranges>

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_listed_print_jobs = 300;

bool can_see_print_job(const Viewer& viewer, const PrintJob& job) {
    return viewer.role != Role::team || job.team == viewer.team;
}

// The jobs that are not delivered come first, from the oldest. The others follow, from the newest.
http::Response get_print_jobs(const RequestContext& context) {
    const auto service = context.read();
    const ContestState& state = service->state();
    Json list = Json::array();
    const auto add = [&](const PrintJob& job, bool wants_delivered) {
        const bool is_delivered = job.status == PrintStatus::delivered;
        if (is_delivered != wants_delivered || !can_see_print_job(context.viewer, job) ||
            list.size() == max_listed_print_jobs)
            return;
        const Team& team = state.teams.at(job.team);
        list.push_back({{"id", job.id},
                        {"team", team.id},
                        {"name", team.name},
                        {"seat", team.seat},
                        {"filename", job.filename},
                        {"pages", job.pages},
                        {"time", to_stored(job.time)},
                        {"status", print_status_names.at(static_cast<std::size_t>(job.status))},
                        {"error", context.viewer.role == Role::team ? "" : job.error}});
    };
    for (const PrintJob& job : state.print_jobs) add(job, false);
    for (const PrintJob& job : state.print_jobs | std::views::reverse) add(job, true);
    return json_response({{"automatic", !context.server.settings.print_command.empty()}, {"jobs", list}});
}

http::Response get_printout(const RequestContext& context) {
    const auto service = context.read();
    const std::vector<PrintJob>& jobs = service->state().print_jobs;
    const auto id = static_cast<std::size_t>(parse_integer(context.path_parameters[0]).value_or(0));
    refuse_unless(id >= 1 && id <= jobs.size() && can_see_print_job(context.viewer, jobs[id - 1]), ErrorKind::not_found,
                  "there is no such print job");
    return json_response({{"pages", split(service->event_store().read_printout(id), '\f')}});
}

http::Response post_print_job(const RequestContext& context) {
    const std::vector<http::FormPart>& parts = context.request.parts;
    if (parts.size() != 1) throw UsageError("send one file, as a multipart form");
    const auto service = context.write();
    forbid_unless(context.server.allows_printing(*service), "this contest has no printing");
    const File file{parts.front().filename, Content::from_string(parts.front().bytes)};
    return json_response({{"id", service->request_print(context.viewer, file)}}, 201);
}

http::Response post_print_status(const RequestContext& context) {
    const auto* name = std::ranges::find(print_status_names, text_member(parse_json_body(context), "status", true));
    if (name == print_status_names.end()) throw UsageError("'status' must be waiting, printed, failed or delivered");
    const PrintStatusChanged change{
        .job = static_cast<std::size_t>(parse_integer(context.path_parameters[0]).value_or(0)),
        .status = static_cast<PrintStatus>(name - print_status_names.begin())};
    context.write()->set_print_status(context.viewer.username, change);
    return json_response();
}

}  // namespace

std::vector<Route> print_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/printing", account, get_print_jobs},
            {"GET", "/site/printing/{}", account, get_printout},
            {"POST", "/site/printing", team, post_print_job},
            {"POST", "/site/printing/{}", staff, post_print_status}};
}

}  // namespace xorjudge::contest
