// The lock through which the server's threads share one contest. docs/contributor/threads.md explains the design.
#pragma once

#include <condition_variable>
#include <shared_mutex>

#include "contest/server/service/auth_store.hpp"
#include "contest/server/service/contest_service.hpp"
#include "contest/server/service/live_feed.hpp"

namespace xorjudge::contest {

// A contest that is being served. It owns the ContestService, the feed, the passwords, and the lock on the contest's
// folder. Any thread may use it. The service can be reached only through a guard, and a thread may hold only one guard
// at a time.
class SharedContest {
    // Asserts that its thread has no other guard. A second one would deadlock as soon as a writer is waiting.
    struct OnlyGuard {
        OnlyGuard();
        OnlyGuard(const OnlyGuard&) = delete;
        ~OnlyGuard();
    };

public:
    // Holds the lock together with other readers.
    struct ReadGuard {
        OnlyGuard only;
        std::shared_lock<std::shared_mutex> lock;
        const ContestService& service;

        const ContestService* operator->() const { return &service; }
        const ContestService& operator*() const { return service; }
    };

    // Holds the lock alone, except while the service lets readers in. It ticks the service's clock first, and at its
    // end it wakes those who wait for a change.
    class WriteGuard {
    public:
        explicit WriteGuard(SharedContest& contest);
        ~WriteGuard();

        ContestService* operator->() const { return &contest_.service_; }
        ContestService& operator*() const { return contest_.service_; }

    private:
        OnlyGuard only_;
        SharedContest& contest_;
        std::lock_guard<std::mutex> only_writer_;
        std::unique_lock<std::shared_mutex> lock_;
        std::size_t version_;
    };

    // Throws UsageError if another server is using the folder.
    explicit SharedContest(const fs::path& contest_folder, bool with_workers = false, Clocks clocks = {});

    // The service's now() is that of the last write, which in a running server is at most a tenth of a second ago. But
    // a reader never sees an old phase: the first reader after the start, the freeze or the end logs that event first.
    ReadGuard read();
    WriteGuard write() { return WriteGuard(*this); }
    // A copy of the state, for work that is too slow to do under the lock. Copying takes milliseconds.
    struct StateCopy {
        ContestState state;
        Time now;
    };
    StateCopy copy_state();
    // These two give the feed every event so far. The caller must hold no guard.
    void update_feed(const std::stop_token& stop = {});
    LiveFeed::Reader read_feed();
    LiveFeed& feed() { return feed_; }
    // Its const functions need no guard.
    const EventStore& event_store() const { return service_.event_store(); }
    // AuthStore has its own lock.
    AuthStore& auth() { return auth_; }
    // Waits until the notifier's version is not `seen_version`, or until the timeout. Returns the version.
    std::size_t wait_for_change(std::size_t seen_version, Duration timeout);

    const fs::path folder;
    const bool has_workers;
    // Where load_contest() found the packages. It differs from `folder` in a rehearsal. Only the loading thread uses
    // it.
    fs::path config_folder;

private:
    template <class Lock>
    Lock acquire();
    void run_beside_readers(const std::function<void()>& work);

    Descriptor folder_lock_;
    AuthStore auth_;
    std::mutex writer_mutex_;                                     // Held by a WriteGuard from its start to its end.
    std::unique_lock<std::shared_mutex>* writer_lock_ = nullptr;  // That guard's lock, once it may be released.
    std::mutex turnstile_;
    std::shared_mutex mutex_;
    std::condition_variable_any changed_;
    ContestService service_;
    LiveFeed feed_;
};

}  // namespace xorjudge::contest
