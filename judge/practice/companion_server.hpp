// The HTTP server that Competitive Companion posts problems to. It listens on 127.0.0.1, and accepts JSON from a
// browser extension or a local program, but never from a web page.
//
// A page can make its browser post to localhost, but the browser then names the page in `Origin`; and after DNS
// rebinding, it names the page's host in `Host`. Both are refused.
//
// Limits: 32 MiB and 10 seconds for each request.
#pragma once

#include "http/server.hpp"

namespace xorjudge::practice {

// All are called on the server's one thread. If `on_problem` throws UsageError, the request is rejected with status
// 400.
struct CompanionHandlers {
    std::function<void(const std::string& body)> on_problem;
    std::function<void(const std::string& reason)> on_rejected;
    std::function<void()> on_response_sent;
};

// Serves requests until the result is destroyed. The listener must be on the loopback address.
http::Server start_companion_server(http::Listener listener, const CompanionHandlers& handlers);

}  // namespace xorjudge::practice
