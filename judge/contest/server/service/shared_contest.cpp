#include "contest/server/service/shared_contest.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {

SharedContest::WriteGuard::WriteGuard(SharedContest& contest)
    : contest_(contest), lock_(contest.mutex_), version_(contest.service_.version()) {
    contest.service_.tick();
}

SharedContest::WriteGuard::~WriteGuard() {
    if (contest_.service_.version() != version_) contest_.changed_.notify_all();
}

SharedContest::SharedContest(const fs::path& folder, bool has_workers)
    : folder_(folder), has_workers_(has_workers), lock_(lock_contest(folder)), auth_(folder), service_(folder) {}

std::size_t SharedContest::wait_for_change(std::size_t seen_version, Duration timeout) {
    std::shared_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [&] { return service_.version() != seen_version; });
    return service_.version();
}

void SharedContest::load(engine::Engine& engine, const ContestConfig& config, const fs::path& config_folder,
                         const LoadProgress& progress) {
    std::error_code not_ours;
    fs::permissions(folder_ / "accounts.yaml", fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    not_ours);
    engine.sandbox.hide(config_folder);
    const cache::Cache::Generation mark = engine.cache.next_generation();
    const std::vector<ContestLanguage> languages = offered_languages(engine, config, has_workers_);
    const std::vector<ContestProblem> earlier = write()->state().problems;
    LoadedProblems problems = load_problems(engine, config_folder, config, earlier, has_workers_, progress.on_problem);
    write()->apply_config(config, std::move(problems), languages);
    engine.cache.release_before(mark);
    loaded_config_ = config;
    loaded_config_.accounts.clear();
    config_folder_ = config_folder;
    auth_.sync_from_config(config, progress.hashing);
}

void SharedContest::request_reload(const std::string& actor) {
    const WriteGuard service = write();
    service->record(actor, {ReloadRequested{}});
    service->set_alert("reload", "Reloading the contest's files. Until that is done, judging goes on as it was.");
    if (reload_requests_ == 0) reload_requested_at_ = Clock::now();
    ++reload_requests_;
}

void SharedContest::reload(engine::Engine& engine) {
    const unsigned asked = reload_requests_;
    std::string errors;
    try {
        load(engine, read_contest_config(folder_), folder_);
    } catch (const BadInput& error) {
        for (const Diagnostic& diagnostic : error.diagnostics())
            errors += fmt::format("\n{}: {}", describe(diagnostic.position), diagnostic.message);
    } catch (const std::exception& error) {
        errors = fmt::format("\n{}", error.what());
    }
    const WriteGuard service = write();
    reload_requests_ -= asked;
    service->notify_changed();
    service->set_alert(
        "reload", errors.empty() ? "" : "The reload failed, and the contest goes on as it was:" + printable(errors));
}

bool SharedContest::waits_for_reload(const QueueEntry& entry) const {
    return is_reload_requested() &&
           (entry.team_id.empty() || elapsed_since(reload_requested_at_) < std::chrono::seconds(1));
}

void SharedContest::prepare_again(engine::Engine& engine, const std::string& id) {
    ContestConfig config = loaded_config_;
    std::erase_if(config.problems,
                  [&](const ProblemConfig& problem_config) { return problem_config.problem.id != id; });
    const ContestProblem earlier = read()->problem(id)->info;
    const auto again = load_problems(engine, config_folder_, config, {earlier}, has_workers_).at(id);
    if (again->info.version() != earlier.version())
        throw BadInput(config.problems.front().position,
                       "the package has changed since it was loaded; press Reload files to use it as it is now");
    write()->replace_problem(again);
}

ContestSnapshot read_snapshot(const fs::path& folder, bool with_feed) {
    ContestSnapshot snapshot;
    const auto take = [&](const LoggedEvent& entry) {
        snapshot.state.apply(entry);
        if (with_feed) snapshot.feed.on_event(snapshot.state, entry);
    };
    if (has_database(folder)) EventStore(folder).replay(take);
    const Time now = std::max(wall_clock(), snapshot.state.last_event_at);
    if (snapshot.state.event_count == 0) {
        for (const Event& entry : config_change_events(snapshot.state, read_contest_config(folder), now))
            take({entry, now});
    }
    take({ClockTicked{}, now});
    return snapshot;
}

}  // namespace xorjudge::contest
