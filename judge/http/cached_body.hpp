// Response bodies that many clients ask for. Each is built once, compressed once, and not sent to a client that has it.
#pragma once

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

}  // namespace xorjudge::http
