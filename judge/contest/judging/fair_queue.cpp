#include "contest/judging/fair_queue.hpp"

#include <algorithm>

namespace xorjudge::contest {

bool suits_busy_machine(const Ticket& ticket, const std::vector<Ticket>& under_way, bool has_other_machines) {
    if (has_other_machines && since(ticket.queued_at) < std::chrono::milliseconds(100)) return false;
    return !ticket.lane.empty() || std::ranges::find(under_way, "", &Ticket::lane) == under_way.end();
}

void FairQueue::add(const Ticket& ticket) {
    const auto [lane, is_new] = lanes_.try_emplace(ticket.lane);
    if (is_new) turns_.push_back(ticket.lane);
    lane->second.push_back(ticket);
}

void FairQueue::put_back(const Ticket& ticket) {
    finish(ticket);
    lanes_[ticket.lane].push_front(ticket);
    turns_.remove(ticket.lane);
    turns_.push_front(ticket.lane);
}

std::optional<Ticket> FairQueue::take(const std::function<Readiness(const Ticket&)>& readiness) {
    for (auto turn = turns_.begin(); turn != turns_.end();) {
        std::deque<Ticket>& lane = lanes_.at(*turn);
        std::optional<Ticket> taken;
        for (auto ticket = lane.begin(); !busy_.contains(*turn) && !taken && ticket != lane.end();) {
            const Readiness found = readiness(*ticket);
            if (found == Readiness::ready) taken = *ticket;
            ticket = found == Readiness::held ? ticket + 1 : lane.erase(ticket);
        }
        const auto current = turn++;
        if (lane.empty()) {
            lanes_.erase(*current);
            turns_.erase(current);
        } else if (taken) {
            turns_.splice(turns_.end(), turns_, current);
        }
        if (!taken) continue;
        if (!taken->lane.empty()) busy_.insert(taken->lane);
        return taken;
    }
    return std::nullopt;
}

}  // namespace xorjudge::contest
