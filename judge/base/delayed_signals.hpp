// Lets work that Ctrl-C interrupts clean up before the process ends.
#pragma once

#include <array>
#include <csignal>

#include "base/errors.hpp"

namespace xorjudge {

// A scope guard that blocks, in this thread, the signals that would end the process.
class DelayedSignals {
public:
    DelayedSignals() {
        sigset_t blocked;
        ::pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
        sigemptyset(&delayed_);
        for (const int number : termination_signals) {
            struct sigaction action {};
            ::sigaction(number, nullptr, &action);
            if (action.sa_handler == SIG_DFL && sigismember(&blocked, number) == 0) sigaddset(&delayed_, number);
        }
        ::pthread_sigmask(SIG_BLOCK, &delayed_, nullptr);
    }
    DelayedSignals(const DelayedSignals&) = delete;
    DelayedSignals& operator=(const DelayedSignals&) = delete;
    ~DelayedSignals() { ::pthread_sigmask(SIG_UNBLOCK, &delayed_, nullptr); }

    void throw_if_pending() const {
        sigset_t pending;
        ::sigpending(&pending);
        for (const int number : termination_signals) {
            if (sigismember(&pending, number) == 1 && sigismember(&delayed_, number) == 1)
                throw InternalError("interrupted");
        }
    }

private:
    static constexpr std::array termination_signals{SIGINT, SIGTERM, SIGHUP};
    sigset_t delayed_{};
};

}  // namespace xorjudge
