// The jury's checklist: whether the contest is ready to start.
#include <fmt/core.h>

#include <algorithm>

#include "contest/server/routes/routes.hpp"
#include "contest/server/service/loading.hpp"

namespace xorjudge::contest {
namespace {

constexpr Bytes min_free_space = mib(2048);

// One line of the checklist.
struct ChecklistItem {
    std::string title;
    std::string summary;  // What was found, if there is nothing to warn about.
    Strings warnings;
    bool is_pending = false;
    std::string tab;  // The jury's tab that has the details.

    // Adds a warning that names the problems, unless there are none.
    void warn_of(const Strings& labels, const char* warning) {
        if (!labels.empty()) warnings.push_back(fmt::format("{}: {}", join(labels, ", "), warning));
    }
};

Strings problem_labels(const ContestService& service, const std::function<bool(const ContestProblem&)>& is_listed) {
    Strings labels;
    for (const ContestProblem& problem : service.state().problems) {
        if (is_listed(problem)) labels.push_back(problem.label);
    }
    return labels;
}

// The labels of the checked problems that have a solution with one of these statuses.
Strings labels_with_status(const ContestService& service, std::initializer_list<SolutionStatus> statuses) {
    return problem_labels(service, [&](const ContestProblem& problem) {
        const ProblemCheck* check = service.check(problem.id);
        return check != nullptr && std::ranges::any_of(check->solutions, [&](const CheckedSolution& solution) {
                   return std::ranges::count(statuses, solution.status) > 0;
               });
    });
}

bool is_checking_problems(const ContestService& service) {
    return !problem_labels(service, [&](const ContestProblem& problem) {
                return service.check(problem.id) == nullptr;
            }).empty();
}

bool ran_no_accepted_solution(const ContestService& service, const ContestProblem& problem) {
    const ProblemCheck* check = service.check(problem.id);
    const auto was_run = [](const CheckedSolution& solution) {
        return !solution.measured.must_be_slow && solution.status != SolutionStatus::skipped;
    };
    return check != nullptr && std::ranges::none_of(check->solutions, was_run);
}

ChecklistItem check_problems(const ContestService& service) {
    ChecklistItem item{.title = "Problems",
                       .summary = "An accepted solution of each problem passes all its test cases here.",
                       .is_pending = is_checking_problems(service),
                       .tab = "time-limits"};
    const auto has_failed_check = [&](const ContestProblem& problem) {
        return service.check(problem.id) != nullptr && !service.check(problem.id)->error.empty();
    };
    const auto is_unproven = [&](const ContestProblem& problem) { return ran_no_accepted_solution(service, problem); };
    item.warn_of(labels_with_status(service, {SolutionStatus::fails}), "an accepted solution fails.");
    item.warn_of(problem_labels(service, has_failed_check), "the jury solutions could not be checked.");
    item.warn_of(problem_labels(service, is_unproven),
                 "no accepted solution in the contest's languages was run, so nothing shows that it can be solved.");
    item.warn_of(labels_with_status(service, {SolutionStatus::too_slow}), "an accepted solution is too slow.");
    item.warn_of(
        problem_labels(service,
                       [&](const auto& problem) { return service.state().paused_problems.contains(problem.id); }),
        "judging is paused.");
    return item;
}

ChecklistItem check_statements(const ContestService& service) {
    ChecklistItem item{.title = "Statements", .summary = "Each problem has a statement that is shown whole."};
    const auto is_missing = [&](const ContestProblem& problem) {
        const PublicFiles& files = service.problem(problem.id)->public_files;
        const statement::Rendering& text = files.statement_in({});
        return text.html.empty() && find_file(files.downloads_for(text), statement_pdf_name) == nullptr;
    };
    const auto is_incomplete = [&](const ContestProblem& problem) {
        return !is_missing(problem) && !service.problem(problem.id)->public_files.warnings().empty();
    };
    item.warn_of(problem_labels(service, is_missing), "there is no statement.");
    item.warn_of(problem_labels(service, is_incomplete),
                 "a part of the statement cannot be shown. The problem's page says which.");
    return item;
}

ChecklistItem check_time_limits(const ContestService& service) {
    using enum SolutionStatus;
    ChecklistItem item{.title = "Time limits",
                       .summary = "No jury solution is near its time limit, or on the wrong side of it.",
                       .is_pending = is_checking_problems(service),
                       .tab = "time-limits"};
    item.warn_of(labels_with_status(service, {too_slow}), "the limit is too low for an accepted solution.");
    item.warn_of(labels_with_status(service, {passes}), "a solution that must be too slow is within the limit.");
    item.warn_of(labels_with_status(service, {near_limit}), "a solution is near the limit.");
    const auto is_untimed = [&](const ContestProblem& problem) {
        return !problem.is_output_only && ran_no_accepted_solution(service, problem);
    };
    item.warn_of(problem_labels(service, is_untimed), "no accepted solution was timed.");
    return item;
}

// With workers, each machine tries its own languages, and check_judging() reports what is missing.
ChecklistItem check_offered_languages(ServerContext& server, const ContestService& service,
                                      const ClusterStatus& cluster) {
    Strings ids;
    Strings names;
    ChecklistItem item{.title = "Languages"};
    for (const ContestLanguage& language : service.state().languages) {
        ids.push_back(language.id);
        names.push_back(language.name);
        const auto has_language = [&](const Machine& machine) { return machine.languages.contains(language.id); };
        if (server.scheduler && std::ranges::none_of(cluster.machines(), has_language))
            item.warnings.push_back(language.name + " works on no machine that judges.");
    }
    item.summary = "A small program compiles and runs in " + join(names, ", ") + ".";
    if (server.scheduler) return item;
    const auto checks = server.language_checker.find_or_request(ids);
    item.is_pending = !checks;
    for (const engine::LanguageCheck& check : checks.value_or(LanguageChecker::Checks{})) {
        using enum engine::LanguageCheck::Status;
        if (check.status == missing || check.status == broken)
            item.warnings.push_back(printable(check.name + " does not work: " + truncate_text(check.message, 500)));
        if (check.status == untried) item.summary += " " + check.name + " is installed, but has no example to try.";
    }
    return item;
}

ChecklistItem check_judging(const ServerContext& server, const ContestService& service, const ClusterStatus& cluster) {
    ChecklistItem item{.title = "Judging",
                       .summary = fmt::format("The server judges on {}, at the sandbox level {}.",
                                              pluralize(server.local_threads, "core"), to_string(server.sandbox.level)),
                       .tab = "workers"};
    if (!server.scheduler) return item;
    const auto is_preparing = [](const auto& worker) { return worker.info.heartbeat.stage == WorkerStage::preparing; };
    item.summary += fmt::format(" Workers that are connected: {}.", cluster.workers.size());
    item.is_pending = std::ranges::any_of(cluster.workers, is_preparing);
    item.warnings = cluster_warnings(service, cluster);
    if (!cluster.has_stream) item.warnings.emplace_back("NATS cannot be reached, so the workers get no jobs.");
    if (cluster.workers.empty() && cluster.server_machine) item.warnings.emplace_back("No worker is connected.");
    return item;
}

ChecklistItem check_disk(const ServerContext& server) {
    ChecklistItem item{.title = "Disk"};
    for (const auto& [name, folder] : {std::pair{"contest", server.contest.folder}, {"cache", server.cache_folder}}) {
        std::error_code error;
        const Bytes space{fs::space(folder, error).available};
        const std::string free = fmt::format("The disk of the {} has {} free", name, describe(space));
        item.summary += (item.summary.empty() ? "" : " ") + free + ".";
        if (error)
            item.warnings.push_back(fmt::format("The folder of the {} cannot be read: {}.", name, error.message()));
        if (!error && space < min_free_space)
            item.warnings.push_back(free + ". Keep at least " + describe(min_free_space) + " free.");
    }
    return item;
}

ChecklistItem check_access(const ServerContext& server, const ContestState& state) {
    ChecklistItem item{
        .title = state.rules.is_course() ? "Students" : "Teams",
        .summary = fmt::format("{} can connect at {}", pluralize(state.teams.size(), state.rules.team_noun()),
                               join(server.external_urls, " or ")),
        .tab = "teams"};
    if (server.external_urls.empty())
        item.warnings.emplace_back(
            "Only this computer can connect. Unless you use a proxy, start the server with --listen 0.0.0.0:8080.");
    if (state.teams.empty()) item.warnings.emplace_back(fmt::format("There are no {}s.", state.rules.team_noun()));
    if (!state.waiting_sign_ups.empty())
        item.warnings.push_back(
            fmt::format("Sign-ups that wait for your approval: {}.", state.waiting_sign_ups.size()));
    return item;
}

ChecklistItem check_settings(const ServerContext& server, const ContestService& service) {
    const bool has_command = !server.settings.print_command.empty();
    const char* printing =
        service.config().allows_printing ? "The staff print from their browsers." : "Printing is off.";
    return {.title = "Settings",
            .summary = fmt::format("The contest's files have no warnings. {}",
                                   has_command ? "Print jobs go to the print command." : printing),
            .warnings = diagnostic_lines(service.config().warnings)};
}

http::Response get_checklist(const RequestContext& context) {
    ServerContext& server = context.server;
    const ClusterStatus cluster = server.cluster_status();
    const ChecklistItem disk = check_disk(server);
    const auto service = context.read();
    Json list = Json::array();
    for (const ChecklistItem& item :
         {check_problems(*service), check_statements(*service), check_time_limits(*service),
          check_offered_languages(server, *service, cluster), check_judging(server, *service, cluster), disk,
          check_access(server, service->state()), check_settings(server, *service)}) {
        const char* status = item.is_pending ? "pending" : "ok";
        const Strings texts = item.is_pending ? Strings{} : Strings{item.summary};
        const bool has_warnings = !item.warnings.empty();
        list.push_back({{"title", item.title},
                        {"status", has_warnings ? "warning" : status},
                        {"texts", has_warnings ? item.warnings : texts},
                        {"tab", item.tab}});
    }
    return json_response(list);
}

}  // namespace

std::vector<Route> checklist_routes() {
    return {{"GET", "/site/jury/checklist", RequiredRole::jury, get_checklist, RequestQueue::reports}};
}

}  // namespace xorjudge::contest
