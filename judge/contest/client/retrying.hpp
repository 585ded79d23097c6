// Repeats a request to a contest's server while responses are lost or the server restarts.
//
// Limits: one minute with no response, or ten minutes in all if the server says that it is still starting.
#pragma once

#include "http/client.hpp"

namespace xorjudge::contest {

constexpr std::chrono::seconds restart_timeout{60};

// `request` must be safe to repeat. `timeout` is how long to wait for the first response. Throws http::Unreachable.
http::ClientResponse with_retries(const std::function<http::ClientResponse()>& request,
                                  Duration timeout = restart_timeout);
http::ClientResponse get_with_retries(http::Client& client, const std::string& path);

// The Idempotency-Key of a request that has had no response yet. It is stored in the user's settings folder, so that
// running the same command again, after Ctrl-C or a long outage, sends the same key.
class IdempotencyKey {
public:
    IdempotencyKey(const fs::path& folder, const std::string& request_digest);

    const std::string& text() const { return text_; }
    // Call this once the server has responded.
    void forget() const;

private:
    fs::path file_;
    std::string text_;
};

}  // namespace xorjudge::contest
