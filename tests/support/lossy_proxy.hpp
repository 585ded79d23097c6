// A TCP proxy on the loopback device that records what clients send, and can lose the answers to submissions.
#pragma once

#include <arpa/inet.h>
#include <poll.h>

#include <array>
#include <atomic>
#include <list>
#include <mutex>
#include <thread>

#include "base/files.hpp"

namespace xorjudge::testing {

class LossyProxy {
public:
    explicit LossyProxy(const std::string& server_port)
        : server_(address_at(std::stoi(server_port))), socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        sockaddr_in own = address_at(0);
        socklen_t size = sizeof own;
        check_syscall(::bind(socket_.get(), reinterpret_cast<const sockaddr*>(&own), size), "bind");
        check_syscall(::listen(socket_.get(), 16), "listen");
        check_syscall(::getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&own), &size), "learn the port");
        port = std::to_string(ntohs(own.sin_port));
        acceptor_ = std::jthread([this](const std::stop_token& stop) { accept_all(stop); });
    }

    std::string sent() {
        const std::lock_guard lock(mutex_);
        return sent_;
    }

    std::string port;
    // For so many submissions, the connection is closed when the server begins to answer.
    std::atomic<int> answers_to_lose = 0;
    std::atomic<int> answers_lost = 0;

private:
    static sockaddr_in address_at(int number) {
        return {.sin_family = AF_INET,
                .sin_port = htons(static_cast<std::uint16_t>(number)),
                .sin_addr = {htonl(INADDR_LOOPBACK)}};
    }

    void accept_all(const std::stop_token& stop) {
        std::list<std::jthread> relays;
        while (!stop.stop_requested()) {
            pollfd waiting{socket_.get(), POLLIN, 0};
            if (::poll(&waiting, 1, 20) <= 0) continue;
            relays.emplace_back(
                [this, stop, client = Descriptor(::accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC))] {
                    relay(stop, client);
                });
        }
    }

    void relay(const std::stop_token& stop, const Descriptor& client) {
        const Descriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        if (::connect(server.get(), reinterpret_cast<const sockaddr*>(&server_), sizeof server_) < 0) return;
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

    sockaddr_in server_;
    Descriptor socket_;
    std::mutex mutex_;
    std::string sent_;
    std::jthread acceptor_;
};

}  // namespace xorjudge::testing
