// Repeats a request to a contest's server while answers are lost or the server restarts.
//
// Limits: a minute with no answer, or ten minutes in all of a server that says it is still preparing.
#pragma once

#include "http/client.hpp"

namespace xorjudge::cli {

constexpr std::chrono::seconds restart_timeout{60};

// `request` must be safe to repeat. `patience` is how long the first silence may last. Throws http::Unreachable.
http::ClientResponse with_retries(const std::function<http::ClientResponse()>& request,
                                  Duration timeout = restart_timeout);
http::ClientResponse get_with_retries(http::Client& client, const std::string& path);

// The Idempotency-Key of a request that has had no answer yet. It is kept in the user's folder, so that the same
// command after Ctrl-C or a long outage sends the same key.
class IdempotencyKey {
public:
    // `request` is a digest of what is sent.
    explicit IdempotencyKey(const std::string& request);

    const std::string& text() const { return text_; }
    // Call it once the server has answered.
    void forget() const;

private:
    fs::path file_;
    std::string text_;
};

}  // namespace xorjudge::cli
