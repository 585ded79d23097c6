// The socket on which a server listens, and the addresses at which others can reach it.
#pragma once

#include <sys/socket.h>

#include "base/files.hpp"
#include "base/text.hpp"

namespace xorjudge::http {

struct Endpoint {
    std::string host;
    std::uint16_t port = 0;  // 0 means any free port.
};

// Reads "HOST:PORT", "[IPv6]:PORT" or "PORT". Throws UsageError.
Endpoint parse_endpoint(const std::string& text);

// An IPv4 or IPv6 address as text.
std::string numeric_host(const sockaddr* address);
// This computer's name.
std::string host_name();
// The IPv4 addresses at which other computers can reach this one.
Strings external_addresses();

// Owns a listening socket, until it is given to a Server.
class Listener {
public:
    // Throws UsageError.
    explicit Listener(const Endpoint& endpoint);

    int socket() const { return socket_.get(); }
    std::uint16_t port() const { return port_; }
    bool is_loopback() const { return host_.starts_with("127.") || host_ == "::1"; }
    // The hosts at which clients can reach this socket, written as in a URL.
    Strings hosts() const;

private:
    Descriptor socket_;
    std::string host_;
    std::uint16_t port_ = 0;
};

}  // namespace xorjudge::http
