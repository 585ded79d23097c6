#include "cli/retrying.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "base/secrets.hpp"
#include "cli/context.hpp"

namespace xorjudge {

http::Answer with_retries(const std::function<http::Answer()>& request, Duration patience) {
    using namespace std::chrono_literals;
    const auto start = Clock::now();
    std::optional<Clock::time_point> silent_since;
    bool has_told = false;
    for (Duration pause = 50ms;; pause = std::min<Duration>(2 * pause, 1s)) {
        std::string trouble;
        try {
            http::Answer answer = request();
            if (answer.status == 502 || answer.status == 504)
                throw http::Unreachable(fmt::format("a proxy cannot reach the server (status {})", answer.status));
            if (answer.status != 503 || since(start) > 10min) return answer;
            trouble = "the server is not ready yet";
            silent_since.reset();
            patience = restart_patience;
        } catch (const http::Untrusted&) {
            throw;
        } catch (const http::Unreachable& silence) {
            if (!silent_since) silent_since = Clock::now();
            if (since(*silent_since) >= patience) throw;
            trouble = silence.what();
        }
        if (since(start) > 3500ms && !std::exchange(has_told, true)) remark("Trying again, since " + trouble + ".");
        std::this_thread::sleep_for(pause);
    }
}

http::Answer get_with_retries(http::Client& client, const std::string& path) {
    return with_retries([&] { return client.get(path); });
}

// The key is the target of a symbolic link, which is made in one step or not at all. Without a folder that can be
// written, the key lasts for this process alone.
PendingKey::PendingKey(const std::string& request) : text_(random_token()) {
    if (config_folder().empty()) return;
    file_ = config_folder() / ("pending-" + request);
    std::error_code error;
    fs::create_symlink(text_, file_, error);
    const fs::path kept = fs::read_symlink(file_, error);
    if (!error) text_ = kept;
}

void PendingKey::forget() const {
    std::error_code absent;
    fs::remove(file_, absent);
}

}  // namespace xorjudge
