// Limits how often passwords may be guessed.
#pragma once

#include "base/hash.hpp"
#include "base/rate_limit.hpp"

namespace xorjudge::contest {

struct LoginAttempt {
    std::string account;
    std::string address;
    std::string device;
    bool is_known = false;  // The device has proved that it signed in to this account before.
};

// Counts wrong passwords by device, because all the teams in a room may share one address. AuthStore's mutex guards it.
//
//   - Each device may try 10 wrong passwords a minute for an account.
//   - The devices at one address that have never signed in to the account may try 30 together, because anybody can
//     pretend to be a new device.
class LoginLimit {
public:
    // Counts an attempt, or returns false if it is over a limit.
    bool try_acquire(const LoginAttempt& attempt) {
        if (!by_device_.try_acquire(device_key(attempt))) return false;
        if (attempt.is_known || by_address_.try_acquire(address_key(attempt))) return true;
        by_device_.refund(device_key(attempt));
        return false;
    }

    // Takes back an attempt that was counted, because its password was right.
    void refund(const LoginAttempt& attempt) {
        by_device_.refund(device_key(attempt));
        if (!attempt.is_known) by_address_.refund(address_key(attempt));
    }

private:
    static std::string address_key(const LoginAttempt& attempt) { return attempt.address + " " + attempt.account; }
    static std::string device_key(const LoginAttempt& attempt) {
        return (attempt.is_known ? attempt.account : address_key(attempt)) + " " + compute_digest(attempt.device);
    }

    RateLimit by_device_{10};
    RateLimit by_address_{30};
};

}  // namespace xorjudge::contest
