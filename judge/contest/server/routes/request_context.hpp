// What a route's handler is given: the request, who sent it, and the server's shared state.
#pragma once

#include "base/assertion.hpp"
#include "contest/server/routes/assets.hpp"
#include "contest/server/workers/remote_scheduler.hpp"

namespace xorjudge::contest {

// Who judges the submissions.
struct JudgingSetup {
    unsigned local_threads = 0;
    RemoteScheduler* scheduler = nullptr;  // Null if the server takes no workers.
    std::string worker_token;
};

// What all requests share. ContestServer owns it. The caches have their own locks, and the rest does not change.
struct ServerContext {
    SharedContest& contest;
    JudgingSetup judging;
    Assets assets;
    bool uses_tls = false;
    std::string access_token;  // See ServerSettings.
    std::string cookie_name;
    // In each pair, the first is the public scoreboard and the second is the jury's.
    std::array<http::VersionedCache, 2> page_scoreboards;
    std::array<http::VersionedCache, 2> api_scoreboards;
    http::VersionedCache resolver;

    // The caller must not hold the contest's lock.
    ClusterStatus cluster_status() const { return judging.scheduler ? judging.scheduler->status() : ClusterStatus{}; }
};

// Who sent a request.
struct Principal {
    Viewer viewer;
    std::string session;  // Empty unless a cookie identified the viewer.
    // For a stream: whether the account still has the same session and password. It takes the contest's lock.
    std::function<bool()> is_still_valid = [] { return true; };
    bool is_worker = false;
};

struct RequestContext : Principal {
    ServerContext& server;
    const http::Request& request;
    Strings path_parameters;  // The parts of the path that the braces in the route's pattern matched.

    SharedContest::ReadGuard read() const { return server.contest.read(); }
    SharedContest::WriteGuard write() const {
        XORJUDGE_ASSERT(request.method != "GET" && request.method != "HEAD");
        return server.contest.write();
    }
};

}  // namespace xorjudge::contest
