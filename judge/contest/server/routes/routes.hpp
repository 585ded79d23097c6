// What the contest's server answers. Each route says who may use it, and the site enforces that before its handler
// runs.
#pragma once

#include "contest/server/workers/remote_scheduler.hpp"
#include "http/cached_body.hpp"

namespace xorjudge::contest {

// A request that is wrong as HTTP, whatever the contest's rules are.
struct HttpError : UsageError {
    HttpError(unsigned http_status, const std::string& message) : UsageError(message), status(http_status) {}
    unsigned status;
};

struct JudgingSetup {
    unsigned local_threads = 0;
    RemoteScheduler* scheduler = nullptr;  // if there may be workers
    std::string worker_token;              // theirs
};

struct ServerContext {
    SharedContest& contest;
    bool uses_tls = false;
    JudgingSetup judging;
    std::string cookie_name;
    std::map<std::string, http::CachedBody> assets;
    // For the public and for the jury.
    std::array<http::VersionedCache, 2> page_scoreboards;
    std::array<http::VersionedCache, 2> api_scoreboards;
    http::VersionedCache resolver;
};

struct Principal {
    Viewer viewer;
    std::string session;  // empty unless the viewer is known by a cookie
    // Whether the account is still there, with the same session and password: for an answer that lasts.
    std::function<bool()> is_still_valid = [] { return true; };
    bool is_worker = false;
};

struct RequestContext : Principal {
    ServerContext& server;
    const http::Request& request;
    Strings path_parameters;  // what stood in the pattern's braces

    SharedContest::WriteGuard write() const { return server.contest.write(); }
    SharedContest::ReadGuard read() const { return server.contest.read(); }
};

enum class RequiredRole { anyone, account, team, staff, jury, worker };  // the jury is staff too

struct Route {
    std::string method;
    std::string pattern;  // "{}" is one part of the path, and a last "{*}" is all the rest
    RequiredRole required_role;
    http::Response (*handler)(const RequestContext&);
};

// `{}` after /api/contests/ is always the contest's id, and is checked.
std::vector<Route> all_routes();
std::vector<Route> api_routes();
std::vector<Route> scoreboard_routes();
std::vector<Route> jury_routes();
std::vector<Route> page_routes();
std::vector<Route> submission_routes();
std::vector<Route> metrics_routes();
std::vector<Route> worker_routes();

http::Response json_response(const Json& document, unsigned status = 200);
// To be saved under that name, and never shown as a page.
http::Response download_response(const std::string& name, const Content& content,
                                 const std::string& type = "application/octet-stream");
Json parse_json_body(const RequestContext& context);
std::string csrf_token(const std::string& session);

// From a multipart form as DOMjudge takes it, or from a CLICS submission object.
SubmissionRequest parse_submission_request(const RequestContext& context);
// One that the viewer may read: the team's own, or any for the jury.
const Submission& readable_submission(const ContestState& state, const Viewer& viewer, const std::string& id);

// Throws Refusal for a team whose own clock is running.
void require_not_in_virtual_contest(const RequestContext& context, const ContestService& service);

Json submission_to_json(const ContestState& state, const Submission& submission, const Viewer& viewer);

// The pages' files in `folder`, with KaTeX and CodeMirror, by their paths under /assets/. Throws UsageError.
std::map<std::string, http::CachedBody> load_assets(const fs::path& folder);
std::string media_type_for(const fs::path& name);

}  // namespace xorjudge::contest
