// How often passwords may be guessed. A whole room may share one address, so guesses are counted by device:
//
//   - each device may try 10 wrong passwords a minute for an account;
//   - the devices at one address that have never signed in to that account may try 30 together, since anybody can
//     pretend to be a new device.
//
// Its owner must lock it.
#pragma once

#include "base/hash.hpp"
#include "base/rate_limit.hpp"

namespace xorjudge::contest {

struct LoginAttempt {
    std::string account;
    std::string address;
    std::string device;
    bool is_known = false;  // it has proved that it signed in to this account before
};

class LoginLimit {
public:
    // Counts one, unless it is one too many.
    bool try_acquire(const LoginAttempt& attempt) {
        if (!by_device_.try_acquire(device_key(attempt))) return false;
        if (attempt.is_known || by_address_.try_acquire(address_key(attempt))) return true;
        by_device_.refund(device_key(attempt));
        return false;
    }

    // Takes back one that was counted, since it was right.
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
