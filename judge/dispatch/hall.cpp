#include "dispatch/hall.hpp"

#include <fmt/core.h>
#include <sys/file.h>

namespace xorjudge::contest {
namespace {

// The kernel lets go of it however the server ends.
Descriptor lock_folder(const fs::path& folder) {
    Descriptor lock = open_file(folder, O_RDONLY | O_DIRECTORY);
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno != EWOULDBLOCK) throw_system_fault("lock " + folder.string());
    throw UsageError(fmt::format("another server is already running on {}", folder.string()));
}

}  // namespace

Hall::Visit::Visit(Hall& hall) : hall_(hall), lock_(hall.mutex_), activity_(hall.office_.activity()) {
    hall.office_.tick();
}

Hall::Visit::~Visit() {
    if (hall_.office_.activity() != activity_) hall_.changed_.notify_all();
}

Hall::Hall(const fs::path& folder, bool has_workers)
    : folder_(folder), has_workers_(has_workers), lock_(lock_folder(folder)), keys_(folder), office_(folder) {}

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
    const std::vector<Tongue> languages = offered_languages(engine, setup, has_workers_);
    const std::vector<Task> earlier = visit()->history().tasks;
    ProblemSet problems = load_problems(engine, home, setup, earlier, has_workers_, progress.starting_problem);
    visit()->adopt(setup, std::move(problems), languages);
    keys_.follow(setup, progress.hashing);
}

void Hall::ask_for_reload(const std::string& actor) {
    const Visit office = visit();
    office->record(actor, {{"reload"}});
    office->set_alert("reload", "Reloading the contest's files. Judging waits until that is done.");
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

Snapshot read_snapshot(const fs::path& folder, bool with_feed) {
    Snapshot snapshot;
    const auto take = [&](const Entry& entry) {
        snapshot.history.apply(entry);
        if (with_feed) snapshot.feed.note(snapshot.history, entry);
    };
    if (fs::exists(database_in(folder))) Ledger(folder).replay(take);
    const Time now = std::max(wall_clock(), snapshot.history.latest);
    if (snapshot.history.entries == 0) {
        const Setup setup = read_setup(folder);
        std::vector<Task> tasks;
        tasks.reserve(setup.listings.size());
        for (const Listing& listing : setup.listings) tasks.push_back(listing.task);
        for (const Entry& entry : entries_for(snapshot.history, setup, tasks, now)) take({entry.kind, entry.data, now});
    }
    take({.kind = "clock", .time = now});
    return snapshot;
}

}  // namespace xorjudge::contest
