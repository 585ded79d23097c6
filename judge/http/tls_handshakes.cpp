#include "http/tls_handshakes.hpp"

#include <sys/epoll.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/delayed_signals.hpp"

namespace xorjudge::http {

// GnuTLS passes this to the functions with which it reads. Only the connection's own thread changes it.
struct TlsHandshakes::Handshake {
    TlsHandshakes& owner;
    MHD_Connection* connection;
    int socket;
    bool is_finished = false;

    static ssize_t pull(gnutls_transport_ptr_t pointer, void* buffer, std::size_t size) {
        Handshake& self = *static_cast<Handshake*>(pointer);
        const ssize_t count = receive_unless_plain(self.socket, buffer, size);
        if (count >= 0 || errno != EAGAIN || self.is_finished) return count;
        self.owner.suspend_until_readable(self);
        errno = EAGAIN;
        return count;
    }

    // The socket never blocks, so a read finds out by itself whether there are bytes.
    static int may_have_bytes(gnutls_transport_ptr_t /*pointer*/, unsigned /*milliseconds*/) { return 1; }

    static int on_finished(gnutls_session_t session, unsigned /*type*/, unsigned /*when*/, unsigned is_incoming,
                           const gnutls_datum_t* /*message*/) {
        if (is_incoming != 0) static_cast<Handshake*>(gnutls_transport_get_ptr(session))->is_finished = true;
        return 0;
    }
};

TlsHandshakes::TlsHandshakes() : poller_(check_syscall(::epoll_create1(EPOLL_CLOEXEC), "make an epoll descriptor")) {
    const DelayedSignals blocked;  // The new thread inherits the signal mask.
    thread_ = std::jthread([this](const std::stop_token& stop) { resume_readable(stop); });
}

std::shared_ptr<void> TlsHandshakes::watch(MHD_Connection* connection, gnutls_session_t session) {
    auto handshake = std::make_shared<Handshake>(Handshake{*this, connection, connection_socket(connection)});
    gnutls_transport_ptr_t for_reading = nullptr;
    gnutls_transport_ptr_t for_writing = nullptr;
    gnutls_transport_get_ptr2(session, &for_reading, &for_writing);
    gnutls_transport_set_ptr2(session, handshake.get(), for_writing);
    gnutls_transport_set_pull_function(session, Handshake::pull);
    gnutls_transport_set_pull_timeout_function(session, Handshake::may_have_bytes);
    gnutls_handshake_set_hook_function(session, GNUTLS_HANDSHAKE_FINISHED, GNUTLS_HOOK_POST, Handshake::on_finished);
    return handshake;
}

void TlsHandshakes::suspend_until_readable(Handshake& handshake) {
    const std::lock_guard lock(mutex_);
    epoll_event event{.events = EPOLLIN, .data = {.ptr = &handshake}};
    if (is_closed_ || ::epoll_ctl(poller_.get(), EPOLL_CTL_ADD, handshake.socket, &event) < 0) return;
    suspended_.insert(&handshake);
    MHD_suspend_connection(handshake.connection);
}

void TlsHandshakes::resume_readable(const std::stop_token& stop) {
    constexpr int milliseconds_between_stop_checks = 100;
    std::array<epoll_event, 64> events{};
    while (!stop.stop_requested()) {
        const int count = ::epoll_wait(poller_.get(), events.data(), events.size(), milliseconds_between_stop_checks);
        const std::lock_guard lock(mutex_);
        if (is_closed_) return;
        for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(std::max(count, 0)))) {
            auto* handshake = static_cast<Handshake*>(event.data.ptr);
            ::epoll_ctl(poller_.get(), EPOLL_CTL_DEL, handshake->socket, nullptr);
            suspended_.erase(handshake);
            MHD_resume_connection(handshake->connection);
        }
    }
}

void TlsHandshakes::close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    for (const Handshake* handshake : std::exchange(suspended_, {})) MHD_resume_connection(handshake->connection);
}

}  // namespace xorjudge::http
