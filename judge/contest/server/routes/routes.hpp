// What the contest's server answers. Each route says who may use it, and the site enforces that before its handler
// runs.
#pragma once

#include "contest/server/workers/remote_scheduler.hpp"
#include "http/cached_body.hpp"

namespace xorjudge::contest {

struct Judges {
    unsigned own = 0;
    Exchange* exchange = nullptr;  // if there may be workers
    std::string token;             // theirs
};

struct Grounds {
    Hall& hall;
    bool uses_tls = false;
    Judges judges;
    std::string cookie_name;
    std::map<std::string, http::Document> assets;
    // For the public and for the jury.
    std::array<http::FollowingDocument, 2> boards;
    std::array<http::FollowingDocument, 2> scoreboards;
    http::FollowingDocument revealing;
};

struct Caller {
    Viewer viewer;
    std::string session;  // empty unless the viewer is known by a cookie
    // Whether the account is still there, with the same session and password: for an answer that lasts.
    std::function<bool()> still_holds = [] { return true; };
    bool is_worker = false;
};

struct Call : Caller {
    Grounds& grounds;
    const http::Request& request;
    Words arguments;  // what stood in the pattern's braces

    Hall::Visit visit() const { return grounds.hall.visit(); }
    Hall::Look look() const { return grounds.hall.look(); }
};

enum class Audience { anyone, accounts, teams, staff, jury, workers };  // the jury is staff too

struct Route {
    std::string method;
    std::string pattern;  // "{}" is one part of the path, and a last "{*}" is all the rest
    Audience audience;
    http::Response (*answer)(const Call&);
};

// `{}` after /api/contests/ is always the contest's id, and is checked.
std::vector<Route> all_routes();
std::vector<Route> api_routes();
std::vector<Route> board_routes();
std::vector<Route> jury_routes();
std::vector<Route> page_routes();
std::vector<Route> submission_routes();
std::vector<Route> watch_routes();
std::vector<Route> work_routes();

http::Response json_response(const Json& document, unsigned status = 200);
// To be saved under that name, and never shown as a page.
http::Response download(const std::string& name, const Content& content,
                        const std::string& type = "application/octet-stream");
Json body_of(const Call& call);
std::string forgery_token(const std::string& session);

// From a multipart form as DOMjudge takes it, or from a CLICS submission object.
Draft draft_in(const Call& call);
// One that the viewer may read: the team's own, or any for the jury.
const Submission& readable_submission(const History& history, const Viewer& viewer, const std::string& id);

// Throws Refusal for a team whose own clock is running.
void refuse_spoilers(const Call& call, const Office& office);

Json submission_row(const History& history, const Submission& submission, const Viewer& viewer);

// The pages' files in `folder`, with KaTeX and CodeMirror, by their paths under /assets/. Throws UsageError.
std::map<std::string, http::Document> load_assets(const fs::path& folder);
std::string media_type_of(const fs::path& name);

}  // namespace xorjudge::contest
