// Bodies that many ask for: made once, compressed once, and not sent again to a client that has them.
#pragma once

#include <mutex>

#include "web/http.hpp"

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

// A document that follows a version number. One that takes over 5 ms to make may lag by ten times what it took, so that
// making it never has more than a tenth of a core.
class FollowingDocument {
public:
    std::shared_ptr<const Document> at(std::size_t version, const std::function<Document()>& make);

private:
    std::mutex making_;
    std::mutex mutex_;
    std::shared_ptr<const Document> document_;
    std::size_t version_ = 0;
    std::optional<Clock::time_point> lags_until_;
};

}  // namespace xorjudge::http
