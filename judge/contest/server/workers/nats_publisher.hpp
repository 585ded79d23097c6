// Keeps the stream and its consumers in NATS as the exchange wants them, and publishes its notices. The stream is in
// memory and is made anew after any trouble, since all that it holds follows from the log.
#pragma once

#include <thread>

#include "contest/server/workers/remote_scheduler.hpp"
#include "contest/cluster/nats.hpp"

namespace xorjudge::contest {

class Courier {
public:
    // It waits out any trouble with NATS. `fail` hears of another fault, which has ended its work.
    Courier(Hall& hall, Exchange& exchange, nats::Address address, std::function<void(std::exception_ptr)> fail);

private:
    void deliver(const std::stop_token& stop);

    Hall& hall_;
    Exchange& exchange_;
    nats::Address address_;
    std::jthread thread_;
};

}  // namespace xorjudge::contest
