// The order of judging. Teams take turns, and each has one submission under way at a time, so none can hold up the
// rest. Rejudging takes its turn like one more team.
#pragma once

#include <deque>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "base/units.hpp"

namespace xorjudge::contest {

struct QueueEntry {
    std::string team_id;                         // the team; empty for rejudging
    std::size_t submission = 0;                  // 0 for a try on the samples
    int round = 0;                               // for a try, its number
    Clock::time_point queued_at = Clock::now();  // no part of its identity

    auto identity() const { return std::tie(team_id, submission, round); }
    bool operator==(const QueueEntry& other) const { return identity() == other.identity(); }
    bool operator<(const QueueEntry& other) const { return identity() < other.identity(); }
};

// Whether a machine whose cores are all busy should take the ticket. It first leaves a moment for an idle machine to
// take it, if there are others. And it takes no more of a rejudging than of a team, so that room is left for teams.
bool suits_busy_machine(const QueueEntry& entry, const std::vector<QueueEntry>& in_progress, bool has_other_machines);

class FairQueue {
public:
    enum class Readiness { ready, held, stale };

    void add(const QueueEntry& entry);
    // Tickets that are held keep their place, and stale ones are dropped.
    std::optional<QueueEntry> take(const std::function<Readiness(const QueueEntry&)>& readiness);
    void finish(const QueueEntry& entry) { busy_teams_.erase(entry.team_id); }
    // For one that was taken and not judged. It is the next to go.
    void put_back(const QueueEntry& entry);

private:
    std::map<std::string, std::deque<QueueEntry>> team_queues_;
    std::list<std::string> turn_order_;
    std::set<std::string> busy_teams_;
};

}  // namespace xorjudge::contest
