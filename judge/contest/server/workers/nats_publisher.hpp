// Sends the RemoteScheduler's jobs to NATS.
#pragma once

#include <thread>

#include "contest/cluster/nats.hpp"
#include "contest/server/workers/remote_scheduler.hpp"

namespace xorjudge::contest {

// The server's connection to NATS. It owns one thread, which does what RemoteScheduler::plan() says: it keeps a
// consumer for each group of workers, and publishes the jobs. After any error from NATS it creates the stream again,
// which loses nothing, since the log has every job.
class NatsPublisher {
public:
    // `on_fault` is called if an error other than one from NATS stops the thread.
    NatsPublisher(SharedContest& contest, RemoteScheduler& scheduler, const nats::Address& address,
                  const std::function<void(std::exception_ptr)>& on_fault);

private:
    std::jthread thread_;
};

}  // namespace xorjudge::contest
