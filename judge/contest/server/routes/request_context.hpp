// What a route's handler is given: the request, who sent it, and the server's shared state.
#pragma once

#include "base/assertion.hpp"
#include "contest/cluster/nats.hpp"
#include "contest/server/booklet_store.hpp"
#include "contest/server/language_checker.hpp"
#include "contest/server/scoreboard_versions.hpp"
#include "contest/server/workers/remote_scheduler.hpp"
#include "http/cached_body.hpp"
#include "http/versioned_cache.hpp"

namespace xorjudge::contest {

// The static files of the pages, by their paths under /assets/. They are read and compressed once.
using Assets = std::map<std::string, http::CachedBody>;
// The bundled pages in `folder`, together with KaTeX. Throws UsageError if that is not installed.
Assets load_assets(const fs::path& folder);

struct ServerSettings {
    http::Settings http;
    std::string fingerprint;  // Clients pin this. It is set only if the certificate is the contest's own.
    Assets assets;
    bool judges_locally = true;
    bool checks_problems = true;        // Whether idle cores run the jury solutions. A rehearsal submits them instead.
    std::optional<nats::Address> nats;  // Set if the server takes workers.
    std::string worker_token;
    fs::path worker_config_file;  // Where to write worker.yaml. If this is empty, the file is not written.
    std::string access_token;     // If this is set, everyone but workers must send it in X-Gate. A rehearsal sets it.
    std::string print_command;    // A shell command that prints its standard input. It may be empty.
};

// What all requests share. ContestServer owns it. The scheduler and the caches have their own locks, and the rest
// does not change.
struct ServerContext {
    SharedContest& contest;
    ServerSettings settings;
    unsigned local_threads = 0;  // How many jobs the server itself judges at once.
    std::string cookie_name;
    fs::path cache_folder;
    sandbox::LevelChoice sandbox;
    Strings external_urls;                       // Empty if only this computer can connect.
    std::unique_ptr<RemoteScheduler> scheduler;  // Null if the server takes no workers.
    // In each pair, the first is the public scoreboard and the second is the jury's.
    std::array<http::VersionedCache<ScoreboardVersion>, 2> page_scoreboards;
    std::array<http::VersionedCache<http::CachedBody>, 2> api_scoreboards;
    http::VersionedCache<http::CachedBody> resolver;
    BookletStore booklets;
    LanguageChecker language_checker;

    bool allows_printing(const ContestService& service) const {
        return service.config().allows_printing || !settings.print_command.empty();
    }

    // The caller must not hold the contest's lock.
    ClusterStatus cluster_status() const { return scheduler ? scheduler->status() : ClusterStatus{}; }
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
    SharedContest::StateCopy copy_state() const { return server.contest.copy_state(); }
    SharedContest::WriteGuard write() const {
        XORJUDGE_ASSERT(request.method != "GET" && request.method != "HEAD");
        return server.contest.write();
    }
};

}  // namespace xorjudge::contest
