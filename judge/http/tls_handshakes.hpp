// Lets a TLS handshake sleep while it waits for its client.
#pragma once

#include <mutex>
#include <set>
#include <thread>

#include "base/files.hpp"
#include "http/connection.hpp"

namespace xorjudge::http {

// The connections whose handshakes wait for more bytes, and a thread that resumes each one when bytes arrive.
//
// With epoll, libmicrohttpd 0.9.75 tries such a handshake again and again, which keeps a core busy. With poll it does
// not, but each event then costs time for every open connection. Any thread may use this class.
class TlsHandshakes {
public:
    TlsHandshakes();

    // Call this for a new connection. The result must live until the connection has closed.
    std::shared_ptr<void> watch(MHD_Connection* connection, gnutls_session_t session);
    // Resumes all connections, and suspends no more. libmicrohttpd cannot stop while any is suspended.
    void close();

private:
    struct Handshake;

    void suspend_until_readable(Handshake& handshake);
    void resume_readable(const std::stop_token& stop);

    Descriptor poller_;
    std::mutex mutex_;  // Guards the next two.
    std::set<Handshake*> suspended_;
    bool is_closed_ = false;
    std::jthread thread_;
};

}  // namespace xorjudge::http
