#include "cli/shutdown_signals.hpp"

#include <unistd.h>

namespace xorjudge {

Endings::Endings() {
    sigemptyset(&signals_);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals_, number);
    // One that is blocked is delivered even if it is ignored, which would defeat nohup.
    if (struct sigaction hangup{}; ::sigaction(SIGHUP, nullptr, &hangup) == 0 && hangup.sa_handler == SIG_IGN)
        sigdelset(&signals_, SIGHUP);
    ::pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
}

void Endings::wait() {
    while (!wait_for(std::chrono::hours(1))) continue;
}

bool Endings::wait_for(Duration patience) {
    const timespec limit{patience.count() / 1'000'000, patience.count() % 1'000'000 * 1000};
    const bool has_come = ::sigtimedwait(&signals_, nullptr, &limit) > 0;
    if (const std::lock_guard lock(mutex_); has_come && fault_) std::rethrow_exception(fault_);
    return has_come;
}

std::function<void(std::exception_ptr)> Endings::on_fault() {
    return [this](const std::exception_ptr& fault) {
        const std::lock_guard lock(mutex_);
        if (fault_) return;
        fault_ = fault;
        ::kill(::getpid(), SIGTERM);
    };
}

void Endings::let_through() const {
    ::pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
}

}  // namespace xorjudge
