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

struct Ticket {
    std::string lane;                            // the team; empty for rejudging
    std::size_t submission = 0;                  // 0 for a try on the samples
    int round = 0;                               // for a try, its number
    Clock::time_point queued_at = Clock::now();  // no part of its identity

    auto identity() const { return std::tie(lane, submission, round); }
    bool operator==(const Ticket& other) const { return identity() == other.identity(); }
    bool operator<(const Ticket& other) const { return identity() < other.identity(); }
};

// Whether a machine whose cores are all busy should take the ticket. It first leaves a moment for an idle machine to
// take it, if there are others. And it takes no more of a rejudging than of a team, so that room is left for teams.
bool suits_busy_machine(const Ticket& ticket, const std::vector<Ticket>& under_way, bool has_other_machines);

class FairQueue {
public:
    enum class Readiness { ready, held, stale };

    void add(const Ticket& ticket);
    // Tickets that are held keep their place, and stale ones are dropped.
    std::optional<Ticket> take(const std::function<Readiness(const Ticket&)>& readiness);
    void finish(const Ticket& ticket) { busy_.erase(ticket.lane); }
    // For one that was taken and not judged. It is the next to go.
    void put_back(const Ticket& ticket);

private:
    std::map<std::string, std::deque<Ticket>> lanes_;
    std::list<std::string> turns_;
    std::set<std::string> busy_;
};

}  // namespace xorjudge::contest
