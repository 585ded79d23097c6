// A raw TCP connection to a server that a test has started on this computer.
#pragma once

#include <arpa/inet.h>

#include "base/files.hpp"

namespace xorjudge::testing {

// Throws InternalError if nothing listens on the port.
inline Descriptor connect_to_loopback(int port) {
    Descriptor connection(check_syscall(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    check_syscall(::connect(connection.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
    return connection;
}

}  // namespace xorjudge::testing
