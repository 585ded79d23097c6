#include "contest/server/workers/nats_publisher.hpp"

namespace xorjudge::contest {

NatsPublisher::NatsPublisher(SharedContest& contest, RemoteScheduler& scheduler, nats::Address address,
                             std::function<void(std::exception_ptr)> on_fault)
    : contest_(contest), scheduler_(scheduler), address_(std::move(address)) {
    thread_ = std::jthread([this, fail = std::move(on_fault)](const std::stop_token& stop) {
        try {
            while (!stop.stop_requested()) {
                try {
                    publish_loop(stop);
                } catch (const nats::Error& error) {
                    scheduler_.on_stream_lost(error.what());
                    std::this_thread::sleep_for(std::chrono::milliseconds(250));
                }
            }
        } catch (...) {
            fail(std::current_exception());
        }
    });
}

// Returns early if somebody else has changed the stream, so that it is created again.
void NatsPublisher::publish_loop(const std::stop_token& stop) {
    const std::string& stream = scheduler_.stream();
    const ProtocolTimeouts& timeouts = scheduler_.timeouts();
    nats::Connection connection(address_);
    connection.create_stream(stream);
    scheduler_.on_stream_ready();
    std::set<std::string> groups;
    auto checked_at = Clock::now();
    for (std::size_t seen = 0; !stop.stop_requested();) {
        seen = contest_.wait_for_change(seen, std::chrono::milliseconds(100));
        const RemoteScheduler::Plan plan = scheduler_.plan();
        for (const std::string& group : plan.groups) {
            if (!groups.contains(group)) connection.create_consumer(stream, group, timeouts.redelivery_time());
        }
        for (const auto& [group, message] : plan.messages)
            connection.publish(stream, group, dump_json(to_json(message)));
        for (const std::string& group : std::exchange(groups, plan.groups)) {
            if (!groups.contains(group)) connection.remove_consumer(stream, group);
        }
        if (elapsed_since(checked_at) < timeouts.heartbeat_interval) continue;
        if (connection.count_consumers(stream) != groups.size()) return;
        checked_at = Clock::now();
    }
    connection.remove_stream(stream);
}

}  // namespace xorjudge::contest
