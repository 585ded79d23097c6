#include "contest/client/retrying.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "base/secrets.hpp"

namespace xorjudge::contest {

http::ClientResponse with_retries(const std::function<http::ClientResponse()>& request, Duration timeout) {
    using namespace std::chrono_literals;
    const auto start = Clock::now();
    std::optional<Clock::time_point> unreachable_since;
    bool has_warned = false;
    for (Duration pause = 50ms;; pause = std::min<Duration>(2 * pause, 1s)) {
        std::string reason;
        try {
            http::ClientResponse response = request();
            if (response.status == 502 || response.status == 504)
                throw http::Unreachable(fmt::format("a proxy cannot reach the server (status {})", response.status));
            if (response.status != 503 || elapsed_since(start) > 10min) return response;
            reason = "the server is not ready yet";
            unreachable_since.reset();
            timeout = restart_timeout;
        } catch (const http::Untrusted&) {
            throw;
        } catch (const http::Unreachable& error) {
            if (!unreachable_since) unreachable_since = Clock::now();
            if (elapsed_since(*unreachable_since) >= timeout) throw;
            reason = error.what();
        }
        if (elapsed_since(start) > 3500ms && !std::exchange(has_warned, true))
            write_all(STDERR_FILENO, printable("Trying again: " + reason + ".\n"));
        std::this_thread::sleep_for(pause);
    }
}

http::ClientResponse get_with_retries(http::Client& client, const std::string& path) {
    return with_retries([&] { return client.get(path); });
}

// The key is the target of a symbolic link, which is made in one step or not at all. Without a folder that can be
// written, the key lasts for this process alone.
IdempotencyKey::IdempotencyKey(const fs::path& folder, const std::string& request_digest) : text_(random_token()) {
    if (folder.empty()) return;
    file_ = folder / ("pending-" + request_digest);
    std::error_code error;
    fs::create_symlink(text_, file_, error);
    const fs::path kept = fs::read_symlink(file_, error);
    if (!error) text_ = kept;
}

void IdempotencyKey::forget() const {
    std::error_code absent;
    fs::remove(file_, absent);
}

}  // namespace xorjudge::contest
