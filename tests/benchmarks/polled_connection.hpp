// A connection to a server on this computer that never blocks, so that one thread can have thousands.
#pragma once

#include <gnutls/gnutls.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>

#include "tests/support/loopback.hpp"

namespace xorjudge::testing {

// A TCP connection, with or without TLS, that is registered with an epoll descriptor. It checks no certificate.
class PolledConnection {
public:
    // epoll reports `id` when bytes have arrived. `credentials` is null for plain TCP. The connections come from 100
    // loopback addresses, because the server limits those from one.
    PolledConnection(int port, const Descriptor& poller, std::uint64_t id, gnutls_certificate_credentials_t credentials)
        : socket_(connect_to_loopback(port, static_cast<std::uint32_t>(id % 100))) {
        const int on = 1;
        ::setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        ::fcntl(socket_.get(), F_SETFL, O_NONBLOCK);
        epoll_event event{.events = EPOLLIN, .data = {.u64 = id}};
        check_syscall(::epoll_ctl(poller.get(), EPOLL_CTL_ADD, socket_.get(), &event), "watch a socket");
        if (credentials == nullptr) return;
        gnutls_session_t session = nullptr;
        gnutls_init(&session, GNUTLS_CLIENT | GNUTLS_NONBLOCK | GNUTLS_NO_SIGNAL);
        session_.reset(session);
        // As a browser does, it offers a key for X25519.
        gnutls_priority_set_direct(session, "NORMAL:-GROUP-ALL:+GROUP-X25519", nullptr);
        gnutls_credentials_set(session, GNUTLS_CRD_CERTIFICATE, credentials);
        gnutls_transport_set_int(session, socket_.get());
        is_in_handshake_ = true;
    }

    // The bytes must be few enough for the socket's buffer.
    void send(const std::string& bytes) {
        unsent_ += bytes;
        flush();
    }

    // Appends what has arrived. Returns false once the server has closed the connection.
    bool receive(std::string& received) {
        static std::array<char, 1 << 16> buffer;
        flush();
        while (!is_in_handshake_) {
            const ssize_t count = session_ ? gnutls_record_recv(session_.get(), buffer.data(), buffer.size())
                                           : ::recv(socket_.get(), buffer.data(), buffer.size(), 0);
            if (count <= 0) return session_ ? count == GNUTLS_E_AGAIN : count < 0 && errno == EAGAIN;
            received.append(buffer.data(), static_cast<std::size_t>(count));
        }
        return true;
    }

private:
    void flush() {
        if (is_in_handshake_) {
            const int status = gnutls_handshake(session_.get());
            if (gnutls_error_is_fatal(status) != 0) throw InternalError(gnutls_strerror(status));
            is_in_handshake_ = status < 0;
        }
        if (is_in_handshake_ || unsent_.empty()) return;
        const std::string bytes = std::exchange(unsent_, {});
        if (session_) {
            gnutls_record_send(session_.get(), bytes.data(), bytes.size());
        } else {
            ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        }
    }

    Descriptor socket_;
    std::unique_ptr<gnutls_session_int, void (*)(gnutls_session_t)> session_{nullptr, gnutls_deinit};
    bool is_in_handshake_ = false;
    std::string unsent_;
};

}  // namespace xorjudge::testing
