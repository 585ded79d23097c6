// Receives problems from the Competitive Companion browser extension, and turns each into an ICPC package.
//
// Limits: 16 levels and 100,000 values of JSON, 1,000 samples.
#pragma once

#include "http/server.hpp"

namespace xorjudge::practice {

struct ImportedProblem {
    fs::path package;
    bool is_new = true;  // false if the same problem was imported before; it is then left unchanged
    std::size_t sample_count = 0;
    std::string batch_id;  // shared by a contest's problems
    std::size_t batch_size = 1;
    Strings notes;  // what the user should know about the package
};

// Writes the package in `folder`, or in a sub-folder of it for a contest. Nothing is overwritten: the package gets a
// name that is not in `reserved_names`, and that no file there has. Throws UsageError.
ImportedProblem import_companion_problem(const std::string& json, const fs::path& folder, Strings reserved_names = {});

// The HTTP server that Competitive Companion posts problems to. It listens on 127.0.0.1, and accepts JSON from a
// browser extension or a local program, but never from a web page.
//
// A page can make its browser post to localhost, but the browser then names the page in `Origin`; and after DNS
// rebinding, it names the page's host in `Host`. Both are refused.
//
// Limits: 32 MiB and 10 seconds for each request.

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
