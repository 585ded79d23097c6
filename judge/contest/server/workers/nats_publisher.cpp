#include "contest/server/workers/nats_publisher.hpp"

namespace xorjudge::contest {
namespace {

// Returns early if somebody else has changed the stream, so that it is created again.
void publish_loop(SharedContest& contest, RemoteScheduler& scheduler, const nats::Address& address,
                  const std::stop_token& stop) {
    const std::string& stream = scheduler.stream();
    const ProtocolTimeouts& timeouts = scheduler.timeouts();
    nats::Connection connection(address);
    connection.create_stream(stream);
    scheduler.on_stream_ready();
    std::set<std::string> groups;
    auto checked_at = Clock::now();
    for (std::size_t seen = 0; !stop.stop_requested();) {
        seen = contest.wait_for_change(seen, std::chrono::milliseconds(100));
        const RemoteScheduler::Plan plan = scheduler.plan();
        for (const std::string& group : plan.groups) {
            if (!groups.contains(group)) connection.create_consumer(stream, group, timeouts.redelivery_time());
        }
        for (const auto& [group, message] : plan.messages)
            connection.publish(stream, group, nlohmann::json(message).dump());
        for (const std::string& group : std::exchange(groups, plan.groups)) {
            if (!groups.contains(group)) connection.remove_consumer(stream, group);
        }
        if (elapsed_since(checked_at) < timeouts.heartbeat_interval()) continue;
        if (connection.count_consumers(stream) != groups.size()) return;
        checked_at = Clock::now();
    }
    connection.remove_stream(stream);
}

}  // namespace

NatsPublisher::NatsPublisher(SharedContest& contest, RemoteScheduler& scheduler, const nats::Address& address,
                             const std::function<void(std::exception_ptr)>& on_fault) {
    thread_ = std::jthread([&, address, on_fault](const std::stop_token& stop) {
        try {
            while (!stop.stop_requested()) {
                try {
                    publish_loop(contest, scheduler, address, stop);
                } catch (const nats::Error& error) {
                    scheduler.on_stream_lost(error.what());
                    std::this_thread::sleep_for(std::chrono::milliseconds(250));
                }
            }
        } catch (...) {
            on_fault(std::current_exception());
        }
    });
}

}  // namespace xorjudge::contest
