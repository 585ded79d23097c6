// The queue of files that teams want on paper.
#include <algorithm>

#include "contest/model/printout.hpp"
#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {

std::size_t ContestService::request_print(const Viewer& viewer, const File& file) {
    constexpr std::ptrdiff_t max_undelivered = 10;
    const Team& team = state_.teams.at(viewer.team);
    forbid_unless(!team.is_disqualified, "this team is disqualified");
    const auto undelivered = std::ranges::count_if(state_.print_jobs, [&](const PrintJob& job) {
        return job.team == team.id && job.status != PrintStatus::delivered;
    });
    const auto is_recent = [&](const PrintJob& job) {
        return job.team == team.id && now_ - job.time <= repeated_submission_window;
    };
    const std::string filename = truncate_text(printable_line(file.name), 100);
    const auto lay_out = [&](std::size_t job) { return lay_out_printout(team, job, filename, file.content.text()); };
    // A second click on the button is not a new job.
    for (const PrintJob& job : state_.print_jobs) {
        if (is_recent(job) && event_store_.read_printout(job.id) == lay_out(job.id).text) return job.id;
    }
    refuse_unless(undelivered < max_undelivered, ErrorKind::rate_limited,
                  "ten of your printouts have not been delivered yet; wait for those, or ask the staff");
    const std::size_t id = state_.print_jobs.size() + 1;
    const Printout printout = lay_out(id);
    require_rate(print_limit_, viewer, "files to print");
    const auto store = [&](const auto& batch) { event_store_.append_print_job(batch.front(), id, printout.text); };
    record(viewer.username, {PrintRequested{.team = team.id, .filename = filename, .pages = printout.pages}}, store);
    return id;
}

void ContestService::set_print_status(const std::string& actor, const PrintStatusChanged& change) {
    refuse_unless(change.job >= 1 && change.job <= state_.print_jobs.size(), ErrorKind::not_found,
                  "there is no such print job");
    // The staff may have dealt with the job while the command ran.
    if (actor.empty() && state_.print_jobs[change.job - 1].status != PrintStatus::waiting) return;
    record(actor, {change});
}

}  // namespace xorjudge::contest
