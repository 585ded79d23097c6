#include "contest/server/workers/nats_publisher.hpp"

namespace xorjudge::contest {

Courier::Courier(Hall& hall, Exchange& exchange, nats::Address address, std::function<void(std::exception_ptr)> fail)
    : hall_(hall), exchange_(exchange), address_(std::move(address)) {
    thread_ = std::jthread([this, fail = std::move(fail)](const std::stop_token& stop) {
        try {
            while (!stop.stop_requested()) {
                try {
                    deliver(stop);
                } catch (const nats::Trouble& trouble) {
                    exchange_.do_without_stream(trouble.what());
                    std::this_thread::sleep_for(std::chrono::milliseconds(250));
                }
            }
        } catch (...) {
            fail(std::current_exception());
        }
    });
}

// Returns early if the stream is not as it was left.
void Courier::deliver(const std::stop_token& stop) {
    const std::string& stream = exchange_.stream();
    nats::Connection connection(address_);
    connection.make_stream(stream);
    exchange_.do_without_stream({});
    std::set<std::string> crews;
    auto checked_at = Clock::now();
    for (std::size_t seen = 0; !stop.stop_requested();) {
        seen = hall_.await_activity(seen, std::chrono::milliseconds(100));
        const Exchange::Round round = exchange_.plan();
        for (const std::string& crew : round.crews) {
            if (!crews.contains(crew)) connection.make_consumer(stream, crew, redelivery_time);
        }
        for (const auto& [crew, notice] : round.notices) connection.publish(stream, crew, dumped(object_of(notice)));
        for (const std::string& crew : std::exchange(crews, round.crews)) {
            if (!crews.contains(crew)) connection.remove_consumer(stream, crew);
        }
        if (since(checked_at) < check_in_interval) continue;
        if (connection.count_consumers(stream) != crews.size()) return;
        checked_at = Clock::now();
    }
    connection.remove_stream(stream);
}

}  // namespace xorjudge::contest
