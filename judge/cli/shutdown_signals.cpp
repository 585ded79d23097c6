#include "cli/shutdown_signals.hpp"

#include <unistd.h>

namespace xorjudge::cli {

ShutdownSignals::ShutdownSignals() {
    sigemptyset(&signals_);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals_, number);
    // A blocked signal is delivered even if it is ignored. So with nohup, SIGHUP must not be blocked.
    if (struct sigaction hangup{}; ::sigaction(SIGHUP, nullptr, &hangup) == 0 && hangup.sa_handler == SIG_IGN)
        sigdelset(&signals_, SIGHUP);
    ::pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
}

void ShutdownSignals::wait() {
    while (!wait_for(std::chrono::hours(1))) continue;
}

bool ShutdownSignals::wait_for(Duration timeout) {
    const timespec limit{timeout.count() / 1'000'000, timeout.count() % 1'000'000 * 1000};
    const bool has_signal = ::sigtimedwait(&signals_, nullptr, &limit) > 0;
    if (const std::lock_guard lock(mutex_); has_signal && fault_) std::rethrow_exception(fault_);
    return has_signal;
}

std::function<void(std::exception_ptr)> ShutdownSignals::on_fault() {
    return [this](const std::exception_ptr& fault) {
        const std::lock_guard lock(mutex_);
        if (fault_) return;
        fault_ = fault;
        ::kill(::getpid(), SIGTERM);
    };
}

}  // namespace xorjudge::cli
