#include "contest/server/service/shared_contest.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {

Hall::Visit::Visit(Hall& hall) : hall_(hall), lock_(hall.mutex_), activity_(hall.office_.activity()) {
    hall.office_.tick();
}

Hall::Visit::~Visit() {
    if (hall_.office_.activity() != activity_) hall_.changed_.notify_all();
}

Hall::Hall(const fs::path& folder, bool has_workers)
    : folder_(folder), has_workers_(has_workers), lock_(lock_contest(folder)), keys_(folder), office_(folder) {}

std::size_t Hall::await_activity(std::size_t seen, Duration patience) {
    std::shared_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return office_.activity() != seen; });
    return office_.activity();
}

void Hall::load(Engine& engine, const Setup& setup, const fs::path& home, const LoadProgress& progress) {
    std::error_code not_ours;
    fs::permissions(folder_ / "accounts.yaml", fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    not_ours);
    engine.sandbox.hide(home);
    const Store::Mark mark = engine.store.mark();
    const std::vector<Tongue> languages = offered_languages(engine, setup, has_workers_);
    const std::vector<Task> earlier = visit()->history().tasks;
    ProblemSet problems = load_problems(engine, home, setup, earlier, has_workers_, progress.starting_problem);
    visit()->adopt(setup, std::move(problems), languages);
    engine.store.release_before(mark);
    loaded_setup_ = setup;
    loaded_setup_.enrolments.clear();
    loaded_home_ = home;
    keys_.follow(setup, progress.hashing);
}

void Hall::ask_for_reload(const std::string& actor) {
    const Visit office = visit();
    office->record(actor, {{"reload"}});
    office->set_alert("reload", "Reloading the contest's files. Until that is done, judging goes on as it was.");
    if (reloads_wanted_ == 0) reload_asked_at_ = Clock::now();
    ++reloads_wanted_;
}

void Hall::reload(Engine& engine) {
    const unsigned asked = reloads_wanted_;
    std::string trouble;
    try {
        load(engine, read_setup(folder_), folder_);
    } catch (const BadInput& error) {
        for (const Diagnostic& one : error.diagnostics())
            trouble += fmt::format("\n{}: {}", describe(one.position), one.message);
    } catch (const std::exception& error) {
        trouble = fmt::format("\n{}", error.what());
    }
    const Visit office = visit();
    reloads_wanted_ -= asked;
    office->stir();
    office->set_alert(
        "reload", trouble.empty() ? "" : "The reload failed, and the contest goes on as it was:" + printable(trouble));
}

bool Hall::waits_for_reload(const Ticket& ticket) const {
    return is_reload_wanted() && (ticket.lane.empty() || since(reload_asked_at_) < std::chrono::seconds(1));
}

void Hall::prepare_again(Engine& engine, const std::string& id) {
    Setup setup = loaded_setup_;
    std::erase_if(setup.listings, [&](const Listing& listing) { return listing.task.id != id; });
    const Task earlier = look()->problem(id)->task;
    const auto again = load_problems(engine, loaded_home_, setup, {earlier}, has_workers_).at(id);
    if (again->task.edition() != earlier.edition())
        throw BadInput(setup.listings.front().position,
                       "the package has changed since it was loaded; press Reload files to use it as it is now");
    visit()->replace_problem(again);
}

Snapshot read_snapshot(const fs::path& folder, bool with_feed) {
    Snapshot snapshot;
    const auto take = [&](const Entry& entry) {
        snapshot.history.apply(entry);
        if (with_feed) snapshot.feed.note(snapshot.history, entry);
    };
    if (has_database(folder)) Ledger(folder).replay(take);
    const Time now = std::max(wall_clock(), snapshot.history.latest);
    if (snapshot.history.entries == 0) {
        for (const Entry& entry : entries_for(snapshot.history, read_setup(folder), now))
            take({entry.kind, entry.data, now});
    }
    take({.kind = "clock", .time = now});
    return snapshot;
}

}  // namespace xorjudge::contest
