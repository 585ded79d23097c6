#include "contest/judging/fair_queue.hpp"

#include <algorithm>

namespace xorjudge::contest {

bool should_take_when_busy(const QueueEntry& entry, const std::vector<QueueEntry>& in_progress,
                           bool has_other_machines) {
    if (has_other_machines && elapsed_since(entry.queued_at) < std::chrono::milliseconds(100)) return false;
    return !entry.is_rejudge() || std::ranges::none_of(in_progress, &QueueEntry::is_rejudge);
}

void FairQueue::add(const QueueEntry& entry) {
    const auto [team_queue, is_new] = team_queues_.try_emplace(entry.team_id);
    if (is_new) turn_order_.push_back(entry.team_id);
    team_queue->second.push_back(entry);
}

bool FairQueue::finish(const QueueEntry& entry) {
    if (std::erase(in_progress_, entry) == 0) return false;
    busy_teams_.erase(entry.team_id);
    return true;
}

void FairQueue::put_back(const QueueEntry& entry) {
    if (!finish(entry)) return;
    team_queues_[entry.team_id].push_front(entry);
    turn_order_.remove(entry.team_id);
    turn_order_.push_front(entry.team_id);
}

std::optional<QueueEntry> FairQueue::take(const std::function<Readiness(const QueueEntry&)>& readiness) {
    for (auto turn = turn_order_.begin(); turn != turn_order_.end();) {
        std::deque<QueueEntry>& team_queue = team_queues_.at(*turn);
        std::optional<QueueEntry> taken;
        for (auto entry = team_queue.begin(); !busy_teams_.contains(*turn) && !taken && entry != team_queue.end();) {
            const Readiness found = readiness(*entry);
            if (found == Readiness::ready) taken = *entry;
            entry = found == Readiness::held ? entry + 1 : team_queue.erase(entry);
        }
        const auto current = turn++;
        if (team_queue.empty()) {
            team_queues_.erase(*current);
            turn_order_.erase(current);
        } else if (taken) {
            turn_order_.splice(turn_order_.end(), turn_order_, current);
        }
        if (!taken) continue;
        if (!taken->is_rejudge()) busy_teams_.insert(taken->team_id);
        return in_progress_.emplace_back(*taken);
    }
    return std::nullopt;
}

}  // namespace xorjudge::contest
