// A TCP proxy on the loopback device that records what clients send, and can lose the answers to submissions.
#pragma once

#include <poll.h>

#include <array>
#include <atomic>
#include <list>
#include <mutex>
#include <thread>

#include "base/files.hpp"
#include "http/listener.hpp"
#include "tests/support/loopback.hpp"

namespace xorjudge::testing {

class LossyProxy {
public:
    explicit LossyProxy(const std::string& server_port) : server_port_(std::stoi(server_port)) {
        port = std::to_string(listener_.port());
        acceptor_ = std::jthread([this](const std::stop_token& stop) { accept_all(stop); });
    }

    std::string sent() {
        const std::lock_guard lock(mutex_);
        return sent_;
    }

    std::string port;
    // For this many submissions, the proxy closes the connection when the server begins to respond.
    std::atomic<int> answers_to_lose = 0;
    std::atomic<int> answers_lost = 0;

private:
    void accept_all(const std::stop_token& stop) {
        std::list<std::jthread> relays;
        while (!stop.stop_requested()) {
            pollfd waiting{listener_.socket(), POLLIN, 0};
            if (::poll(&waiting, 1, 20) <= 0) continue;
            relays.emplace_back(
                [this, stop, client = Descriptor(::accept4(listener_.socket(), nullptr, nullptr, SOCK_CLOEXEC))] {
                    relay(stop, client);
                });
        }
    }

    void relay(const std::stop_token& stop, const Descriptor& client) {
        Descriptor server;
        try {
            server = connect_to_loopback(server_port_);
        } catch (const InternalError&) {
            return;  // The server is down, so the client's connection is closed too.
        }
        bool is_submission = false;
        std::array<char, 65536> buffer{};
        while (!stop.stop_requested()) {
            std::array<pollfd, 2> ends{{{client.get(), POLLIN, 0}, {server.get(), POLLIN, 0}}};
            if (::poll(ends.data(), ends.size(), 20) <= 0) continue;
            const bool is_request = ends[0].revents != 0;
            const ssize_t count = ::recv(is_request ? client.get() : server.get(), buffer.data(), buffer.size(), 0);
            if (count <= 0) return;
            const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
            if (is_request) {
                is_submission = is_submission || bytes.starts_with("POST /api/contests/");
                const std::lock_guard lock(mutex_);
                sent_ += bytes;
            } else if (is_submission && answers_lost < answers_to_lose) {
                ++answers_lost;
                return;
            }
            ::send(is_request ? server.get() : client.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        }
    }

    int server_port_;
    http::Listener listener_{{"127.0.0.1", 0}};
    std::mutex mutex_;
    std::string sent_;
    std::jthread acceptor_;
};

}  // namespace xorjudge::testing
