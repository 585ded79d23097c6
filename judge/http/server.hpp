// An HTTP server that knows nothing of judging, on libmicrohttpd.
//
// Limits: 32 KiB of headers; 16,000 connections, half of them from one address. A connection has a stated time in which
// to send a whole request, however it spreads the bytes, and is closed after as long without reading its answer.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::http {

struct FormPart {
    std::string name;
    std::string filename;
    std::string bytes;
};

struct Request {
    std::string method;
    std::string path;
    std::string address;                         // the client's
    std::map<std::string, std::string> headers;  // by names in lower case
    std::map<std::string, std::string> cookies;
    std::map<std::string, std::string> query;
    std::string body;
    std::vector<FormPart> parts;  // of a multipart body

    std::string header(const std::string& name) const;
    std::string media_type() const;
};

// A body that is made as it is sent. `pull` gives the next piece, or an empty one to wait until its topic is woken, or
// nothing at the end.
struct Stream {
    std::string topic;
    std::function<std::optional<std::string>()> pull;
};

struct Response {
    unsigned status = 200;
    std::string type;
    std::shared_ptr<const std::string> body;  // or one of the next two
    fs::path file;
    std::optional<Stream> stream;
    std::vector<std::pair<std::string, std::string>> headers;
};

Response text_response(unsigned status, std::string type, std::string body);
// The bytes of a text_response() that is the last on its connection.
std::string closing_response_text(const Response& response);

// "a%20b" becomes "a b".
std::string percent_decode(std::string text);

// Made from a request's head. A larger body is not kept, and gets `too_large` as soon as it exceeds the limit.
struct RequestHandler {
    Bytes max_body_size;
    std::function<Response(const Request&)> respond;
    std::function<Response()> too_large;
};

struct Endpoint {
    std::string host;
    std::uint16_t port = 0;  // 0: any free one
};
// "HOST:PORT", "[IPv6]:PORT" or "PORT". Throws UsageError.
Endpoint parse_endpoint(const std::string& text);

// The IPv4 addresses by which other computers can reach this one.
Strings external_addresses();

// A socket that listens. Throws UsageError.
class Listener {
public:
    explicit Listener(const Endpoint& endpoint);

    std::uint16_t port() const { return port_; }
    bool is_loopback() const { return is_loopback_; }
    // By which others can reach it, as a URL has them.
    Strings hosts() const;

private:
    friend class Server;
    Descriptor socket_;
    std::string host_;
    std::uint16_t port_ = 0;
    bool is_loopback_ = false;
};

struct Settings {
    unsigned threads = 1;
    Duration request_timeout = std::chrono::seconds(30);
    std::string certificate;  // in PEM, like the key; empty for plain HTTP
    std::string key;
    std::function<void()> on_response_sent = [] {};
};

class Server {
public:
    // `admit` and what it returns are called on the server's threads, and must not throw. Those threads take no
    // signal that ends the process.
    Server(Listener listener, Settings settings, std::function<RequestHandler(const Request&)> route);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    // Requests that begin from now on go to this one instead.
    void set_router(std::function<RequestHandler(const Request&)> route);

    void wake(const std::string& topic);
    // Thousands woken at once would hold up every request, so a round of waking them all goes a few at a time, for as
    // long as wake_more() says true.
    std::size_t begin_wake_round();
    bool wake_more(std::size_t round, std::size_t max_count);

    struct State;

private:
    std::unique_ptr<State> state_;
};

}  // namespace xorjudge::http
