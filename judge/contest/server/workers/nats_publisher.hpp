// Keeps the stream and its consumers in NATS as the exchange wants them, and publishes its notices. The stream is in
// memory and is made anew after any trouble, since all that it holds follows from the log.
#pragma once

#include <thread>

#include "contest/cluster/nats.hpp"
#include "contest/server/workers/remote_scheduler.hpp"

namespace xorjudge::contest {

class NatsPublisher {
public:
    // It waits out any trouble with NATS. `fail` hears of another fault, which has ended its work.
    NatsPublisher(SharedContest& contest, RemoteScheduler& scheduler, nats::Address address,
                  std::function<void(std::exception_ptr)> on_fault);

private:
    void publish_loop(const std::stop_token& stop);

    SharedContest& contest_;
    RemoteScheduler& scheduler_;
    nats::Address address_;
    std::jthread thread_;
};

}  // namespace xorjudge::contest
