// A contest on the web: its pages, their data under /site, and the CLICS API under /api.
//
// A browser is known by a session's cookie, and must show a token derived from it to change anything; a program uses
// Basic authentication, or a bearer token that it got with that. Either way a change that a page of another origin asks
// for is refused. Bodies may have 2 MiB, or 4 KiB from someone unknown. A worker shows the workers' token, which is
// good for /work alone, and may send 32 MiB.
#pragma once

#include <thread>

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {

class Router {
public:
    // With a `gate`, only workers and requests that have it in X-Gate are answered.
    Router(SharedContest& contest, std::map<std::string, http::CachedBody> assets, JudgingSetup judging,
           std::string access_token, std::unique_ptr<http::Server> server, bool uses_tls);

private:
    http::RequestHandler handle_headers(const http::Request& head);
    Principal authenticate(const http::Request& head) const;
    http::Response dispatch(RequestContext context);
    void broadcast_loop(const std::stop_token& stop);

    ServerContext context_;
    std::string access_token_;
    std::vector<Route> routes_ = all_routes();
    std::unique_ptr<http::Server> server_;
    std::jthread notifier_thread_;
};

}  // namespace xorjudge::contest
