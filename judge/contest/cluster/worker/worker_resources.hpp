// The languages and problems that a worker has ready, and how it keeps them up to date.
#pragma once

#include "contest/cluster/worker/server_client.hpp"

namespace xorjudge::contest {

// The outcome of one attempt to prepare what the server asked for.
struct WorkerResources {
    HeartbeatReply wanted;
    std::map<std::string, Machine::Compiler> languages;
    std::map<Digest, std::shared_ptr<const LoadedProblem>> problems;  // By manifest.
    Strings errors;                                                   // Why some of what is wanted is missing.
    bool should_retry = false;
};

// Owns a worker's current resources. It prepares them again when the server wants others, after an internal error, and
// at growing intervals while some cannot be prepared. Only the JudgePool's maintenance thread calls maintain(). Any
// thread may call the other methods, also while it holds the worker's mutex.
class ResourceLoader {
public:
    using OnPrepared = std::function<void(const WorkerResources&)>;

    // `on_prepared` is called when the resources are first ready, and when they have changed.
    ResourceLoader(engine::Engine& engine, ServerClient& server, OnPrepared on_prepared)
        : engine_(engine), server_(server), on_prepared_(std::move(on_prepared)) {}

    std::shared_ptr<const WorkerResources> current();
    // Whether the worker may take jobs. While it fetches changed problems it goes on with those that it has, but it
    // takes none while it checks its resources after an error.
    bool is_ready();

    void on_heartbeat(const HeartbeatReply& reply, bool is_idle);
    void on_internal_error();
    // Prepares the resources if that is due, or else trims the cache. Returns whether the resources were replaced.
    bool maintain(const std::function<bool()>& should_continue);

private:
    bool is_outdated() const;
    bool refresh(const std::function<bool()>& should_continue);

    engine::Engine& engine_;
    ServerClient& server_;
    OnPrepared on_prepared_;

    std::mutex mutex_;  // Guards the rest. It is not held while the resources are prepared.
    std::shared_ptr<const WorkerResources> current_ = std::make_shared<WorkerResources>();
    HeartbeatReply wanted_;
    std::size_t unchecked_errors_ = 0;  // Internal errors since the current resources began to be prepared.
    bool is_retry_due_ = false;
    Clock::time_point retry_at_;
    Duration retry_delay_{};
};

}  // namespace xorjudge::contest
