// A contest that is being served: the one Office of its folder, shared among threads.
#pragma once

#include <condition_variable>
#include <shared_mutex>

#include "contest/server/service/auth_store.hpp"
#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {

// For a load that somebody waits for.
struct LoadProgress {
    std::function<void(std::size_t index)> starting_problem;
    Hashing hashing;
};

class Hall {
public:
    // Holds the office for as long as it lives.
    class Visit {
    public:
        explicit Visit(Hall& hall);
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit();

        Office* operator->() const { return &hall_.office_; }
        Office& operator*() const { return hall_.office_; }

    private:
        Hall& hall_;
        std::unique_lock<std::shared_mutex> lock_;
        std::size_t activity_;
    };

    // Only reads, beside any other looks. The office's clock is that of the last visit.
    struct Look {
        std::shared_lock<std::shared_mutex> lock;
        const Office& office;

        const Office* operator->() const { return &office; }
    };

    // Throws UsageError if another server has the folder.
    explicit Hall(const fs::path& folder, bool has_workers = false);

    Visit visit() { return Visit(*this); }
    Look look() { return {std::shared_lock(mutex_), office_}; }
    Keys& keys() { return keys_; }

    // Returns once the office's activity() is not `seen`, which it then gives; or after `patience`.
    std::size_t await_activity(std::size_t seen, Duration patience);

    // Prepares the problems of the contest that `home` holds. If it throws, the contest goes on as it was.
    void load(Engine& engine, const Setup& setup, const fs::path& home, const LoadProgress& progress = {});
    // Judging goes on with the problems as they were, until the new ones are ready.
    void ask_for_reload(const std::string& actor);
    // It stays true until the reload is done.
    bool is_reload_wanted() const { return reloads_wanted_ > 0; }
    void reload(Engine& engine);
    // A rejudging waits for the whole reload. A submission waits only for its first second, in which most are done.
    bool waits_for_reload(const Ticket& ticket) const;
    // For a problem whose files were deleted from the cache. Throws BadInput, also if its package has changed.
    void prepare_again(Engine& engine, const std::string& id);

private:
    fs::path folder_;
    bool has_workers_;
    Descriptor lock_;
    Keys keys_;
    std::shared_mutex mutex_;
    std::condition_variable_any changed_;
    Office office_;
    std::atomic<unsigned> reloads_wanted_ = 0;
    std::atomic<Clock::time_point> reload_asked_at_;
    Setup loaded_setup_;  // without its accounts
    fs::path loaded_home_;
};

// The contest as its folder has it, whether or not it is being served, or ever was. Nothing is written.
struct Snapshot {
    History history;
    Feed feed;
};
Snapshot read_snapshot(const fs::path& folder, bool with_feed);

}  // namespace xorjudge::contest
