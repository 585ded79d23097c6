// An HTTP server on libmicrohttpd. It knows nothing about judging.
//
// Limits: 10 KiB of headers, and 16,000 connections, of which half may come from one address. A client must send a
// whole request within `request_timeout`, and is disconnected if it reads nothing of its response for that long.
#pragma once

#include "http/listener.hpp"
#include "http/message.hpp"

namespace xorjudge::http {

// What to do with one request, chosen from its headers before its body is read. A body that exceeds `max_body_size` is
// not kept, and the client gets `too_large` at once.
struct RequestHandler {
    Bytes max_body_size;
    std::function<Response(const Request&)> respond;
    std::function<Response()> too_large;
};

struct Settings {
    unsigned threads = 1;
    Duration request_timeout = std::chrono::seconds(30);
    std::string certificate;  // This and the key are in PEM. Both are empty for plain HTTP.
    std::string key;
    std::function<void()> on_response_sent = [] {};
};

// A running server. It owns the threads that run the handlers, those of the queues for deferred responses, and one that
// disconnects slow clients. These threads block SIGINT, SIGTERM and SIGHUP. Any thread may call the methods, also from
// inside a handler.
class Server {
public:
    // `route` and the handlers that it returns are called on the server's threads, and must not throw.
    Server(Listener listener, Settings settings, std::function<RequestHandler(const Request&)> route);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    // Replaces `route` for the requests that begin from now on.
    void set_router(std::function<RequestHandler(const Request&)> route);

    // Resumes the suspended streams that have this topic.
    void wake(const std::string& topic);
    // Waking thousands of streams at once would delay every other request. So to wake them all, begin a round, and then
    // call wake_more() with it until that returns false. At most `max_count` woken streams wait to run, so a busy
    // server wakes them more slowly.
    std::size_t begin_wake_round();
    bool wake_more(std::size_t round, std::size_t max_count);

    struct State;

private:
    std::unique_ptr<State> state_;
};

}  // namespace xorjudge::http
