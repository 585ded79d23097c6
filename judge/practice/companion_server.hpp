// A loopback server that takes JSON from a browser extension or a local program, and from no web page.
//
// A page can make its browser post to localhost, but the browser then names the page in `Origin`; and after DNS
// rebinding, it names the page's host in `Host`. Both are refused.
//
// Limits: 32 MiB and 10 s a request.
#pragma once

#include "http/server.hpp"

namespace xorjudge::practice {

class CompanionServer {
public:
    // Both are called on the server's one thread. A UsageError from `take` goes back as status 400, and to `refused`.
    struct Handlers {
        std::function<void(const std::string& body)> on_problem;
        std::function<void(const std::string& why)> on_rejected;
        std::function<void()> on_response_sent = [] {};
    };

    // Port 0 is any free one. Throws UsageError if the port is taken.
    CompanionServer(std::uint16_t port, const Handlers& handlers);

    std::uint16_t port() const { return port_; }

private:
    std::uint16_t port_ = 0;
    std::optional<http::Server> server_;
};

}  // namespace xorjudge::practice
