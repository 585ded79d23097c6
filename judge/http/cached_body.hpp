// Bodies that many ask for: made once, compressed once, and not sent again to a client that has them.
#pragma once

#include <future>
#include <mutex>

#include "http/server.hpp"

namespace xorjudge::http {

class Document {
public:
    Document(std::string type, std::string bytes);
    Response answer(const Request& request) const;

private:
    std::string type_;
    std::string tag_;
    std::shared_ptr<const std::string> plain_;
    std::shared_ptr<const std::string> gzipped_;
};

// A document that follows a version number. One that takes over 5 ms to make is remade on a thread of its own, with at
// most a tenth of a core, and meanwhile the last one is served: but never one that may be two seconds out of date.
class FollowingDocument {
public:
    // `make` may be called after this has returned.
    std::shared_ptr<const Document> at(std::size_t version, const std::function<Document()>& make);

private:
    void remake(std::size_t version, const std::function<Document()>& make);

    std::mutex making_;
    std::mutex mutex_;
    std::shared_ptr<const Document> document_;
    std::size_t version_ = 0;
    Clock::time_point current_at_;
    std::optional<Clock::time_point> rests_until_;  // if it is slow to make
    std::future<void> remaking_;
};

}  // namespace xorjudge::http
