// Response bodies that many clients ask for. Each is built once, compressed once, and not sent to a client that has it.
#pragma once

#include <future>
#include <mutex>

#include "http/server.hpp"

namespace xorjudge::http {

// An immutable body, with its gzipped form and its ETag.
class CachedBody {
public:
    CachedBody(std::string type, std::string bytes);
    Response respond(const Request& request) const;

private:
    std::string type_;
    std::string etag_;
    std::shared_ptr<const std::string> plain_;
    std::shared_ptr<const std::string> gzipped_;
};

// Keeps the CachedBody for the newest version of something that changes, such as the scoreboard. Any thread may use it.
//
// A body that takes over 5 ms to build is rebuilt on a background thread, using at most a tenth of a core. Meanwhile
// the previous body is served, unless it may be more than two seconds out of date.
class VersionedCache {
public:
    // `make` may be called on another thread, after this has returned.
    std::shared_ptr<const CachedBody> get(std::size_t version, const std::function<CachedBody()>& make);

private:
    void rebuild(std::size_t version, const std::function<CachedBody()>& make);

    std::mutex build_mutex_;  // Held while `make` runs, and taken before mutex_.
    std::mutex mutex_;
    std::shared_ptr<const CachedBody> body_;
    std::size_t version_ = 0;
    Clock::time_point current_at_;
    std::optional<Clock::time_point> next_rebuild_at_;  // Set only if the body is slow to build.
    std::future<void> rebuilding_;
};

}  // namespace xorjudge::http
