// A raw TCP connection to a server that a test has started on this computer.
#pragma once

#include <arpa/inet.h>

#include "base/files.hpp"

namespace xorjudge::testing {

// The connection comes from 127.0.0.1, or from the address `source_offset` after it. Throws InternalError if nothing
// listens on the port.
inline Descriptor connect_to_loopback(int port, std::uint32_t source_offset = 0) {
    Descriptor connection(check_syscall(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
    if (source_offset > 0) {
        const sockaddr_in source{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK + source_offset)}};
        check_syscall(::bind(connection.get(), reinterpret_cast<const sockaddr*>(&source), sizeof source), "bind");
    }
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    check_syscall(::connect(connection.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
    return connection;
}

}  // namespace xorjudge::testing
