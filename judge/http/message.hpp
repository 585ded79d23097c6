// An HTTP request and a response, as plain values.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::http {

// One field or file of a multipart/form-data body.
struct FormPart {
    std::string name;
    std::string filename;
    std::string bytes;
};

struct Request {
    std::string method;
    std::string path;
    std::string address;                         // The client's IP address.
    std::map<std::string, std::string> headers;  // The names are in lower case.
    std::map<std::string, std::string> cookies;
    std::map<std::string, std::string> query;
    std::string body;
    std::vector<FormPart> parts;  // Filled in if the body is multipart/form-data.

    // Returns an empty string if there is no such header.
    std::string header(const std::string& name) const;
    // The Content-Type in lower case, without its parameters.
    std::string media_type() const;
};

// A response body that is produced while it is sent. `pull` returns the next piece, or nothing at the end. An empty
// piece suspends the stream until Server::wake() is called with its topic.
struct Stream {
    std::string topic;
    std::function<std::optional<std::string>()> pull;
};

struct Response;

// The making of a response that may take long, or wait for a disk. It must not throw. Each queue has one thread, which
// does the work in order, so the work delays only its own queue. The Request stays valid meanwhile.
struct Deferred {
    std::string queue;
    std::function<Response()> respond;
};

// At most one of `body`, `file`, `stream` and `deferred` is set.
struct Response {
    unsigned status = 200;
    std::string type;
    std::shared_ptr<const std::string> body;
    fs::path file;
    std::optional<Stream> stream;
    std::optional<Deferred> deferred;
    std::vector<std::pair<std::string, std::string>> headers;
};

Response text_response(unsigned status, std::string type, std::string body);

// "a%20b" becomes "a b".
std::string percent_decode(std::string text);

}  // namespace xorjudge::http
