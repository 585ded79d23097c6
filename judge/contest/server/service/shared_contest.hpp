// A contest that is being served: the one Office of its folder, shared among threads.
#pragma once

#include <condition_variable>
#include <shared_mutex>

#include "contest/server/service/auth_store.hpp"
#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {

// For a load that somebody waits for.
struct LoadProgress {
    std::function<void(std::size_t index)> on_problem;
    HashingOptions hashing;
};

class SharedContest {
public:
    // Holds the office for as long as it lives.
    class WriteGuard {
    public:
        explicit WriteGuard(SharedContest& contest);
        WriteGuard(const WriteGuard&) = delete;
        WriteGuard& operator=(const WriteGuard&) = delete;
        ~WriteGuard();

        ContestService* operator->() const { return &contest_.service_; }
        ContestService& operator*() const { return contest_.service_; }

    private:
        SharedContest& contest_;
        std::unique_lock<std::shared_mutex> lock_;
        std::size_t version_;
    };

    // Only reads, beside any other looks. The office's clock is that of the last visit.
    struct ReadGuard {
        std::shared_lock<std::shared_mutex> lock;
        const ContestService& service;

        const ContestService* operator->() const { return &service; }
    };

    // Throws UsageError if another server has the folder.
    explicit SharedContest(const fs::path& folder, bool has_workers = false);

    WriteGuard write() { return WriteGuard(*this); }
    ReadGuard read() { return {std::shared_lock(mutex_), service_}; }
    AuthStore& auth() { return auth_; }

    // Returns once the office's activity() is not `seen`, which it then gives; or after `patience`.
    std::size_t wait_for_change(std::size_t seen_version, Duration timeout);

    // Prepares the problems of the contest that `home` holds. If it throws, the contest goes on as it was.
    void load(engine::Engine& engine, const ContestConfig& config, const fs::path& config_folder,
              const LoadProgress& progress = {});
    // Judging goes on with the problems as they were, until the new ones are ready.
    void request_reload(const std::string& actor);
    // It stays true until the reload is done.
    bool is_reload_requested() const { return reload_requests_ > 0; }
    void reload(engine::Engine& engine);
    // A rejudging waits for the whole reload. A submission waits only for its first second, in which most are done.
    bool waits_for_reload(const QueueEntry& entry) const;
    // For a problem whose files were deleted from the cache. Throws BadInput, also if its package has changed.
    void prepare_again(engine::Engine& engine, const std::string& id);

private:
    fs::path folder_;
    bool has_workers_;
    Descriptor lock_;
    AuthStore auth_;
    std::shared_mutex mutex_;
    std::condition_variable_any changed_;
    ContestService service_;
    std::atomic<unsigned> reload_requests_ = 0;
    std::atomic<Clock::time_point> reload_requested_at_;
    ContestConfig loaded_config_;  // without its accounts
    fs::path config_folder_;
};

// The contest as its folder has it, whether or not it is being served, or ever was. Nothing is written.
struct ContestSnapshot {
    ContestState state;
    Feed feed;
};
ContestSnapshot read_snapshot(const fs::path& folder, bool with_feed);

}  // namespace xorjudge::contest
