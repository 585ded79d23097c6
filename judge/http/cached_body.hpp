// Bodies that many ask for: made once, compressed once, and not sent again to a client that has them.
#pragma once

#include <future>
#include <mutex>

#include "http/server.hpp"

namespace xorjudge::http {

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

// A document that follows a version number. One that takes over 5 ms to make is remade on a thread of its own, with at
// most a tenth of a core, and meanwhile the last one is served: but never one that may be two seconds out of date.
class VersionedCache {
public:
    // `make` may be called after this has returned.
    std::shared_ptr<const CachedBody> get(std::size_t version, const std::function<CachedBody()>& make);

private:
    void rebuild(std::size_t version, const std::function<CachedBody()>& make);

    std::mutex build_mutex_;
    std::mutex mutex_;
    std::shared_ptr<const CachedBody> body_;
    std::size_t version_ = 0;
    Clock::time_point current_at_;
    std::optional<Clock::time_point> next_rebuild_at_;  // if it is slow to make
    std::future<void> rebuilding_;
};

}  // namespace xorjudge::http
