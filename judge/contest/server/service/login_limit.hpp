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

struct Guesser {
    std::string account;
    std::string address;
    std::string device;
    bool is_known = false;  // it has proved that it signed in to this account before
};

class GuessLimit {
public:
    // Counts one, unless it is one too many.
    bool admits(const Guesser& guesser) {
        if (!by_device_.admits(device_key(guesser))) return false;
        if (guesser.is_known || by_address_.admits(address_key(guesser))) return true;
        by_device_.forgive(device_key(guesser));
        return false;
    }

    // Takes back one that was counted, since it was right.
    void forgive(const Guesser& guesser) {
        by_device_.forgive(device_key(guesser));
        if (!guesser.is_known) by_address_.forgive(address_key(guesser));
    }

private:
    static std::string address_key(const Guesser& guesser) { return guesser.address + " " + guesser.account; }
    static std::string device_key(const Guesser& guesser) {
        return (guesser.is_known ? guesser.account : address_key(guesser)) + " " + digest_of(guesser.device);
    }

    RateLimit by_device_{10};
    RateLimit by_address_{30};
};

}  // namespace xorjudge::contest
