// The order in which a contest's jobs are judged.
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

enum class JobKind {
    submission,  // The submission has no result yet.
    rejudge,     // The submission has a result, and the jury wants it judged again.
    sample_run,  // A team runs its code on the samples, without submitting it.
};

// Identifies one job, from when it is queued until its result is reported.
struct QueueEntry {
    std::string team_id;         // Whose turn the job uses. A rejudge uses no team's turn, so it has none.
    std::size_t submission = 0;  // A sample run has none.
    int round = 0;               // Submission::round, or the number of the sample run.
    JobKind kind = JobKind::submission;
    Clock::time_point queued_at = Clock::now();  // This is not compared.

    bool is_rejudge() const { return kind == JobKind::rejudge; }
    bool is_sample_run() const { return kind == JobKind::sample_run; }
    auto identity() const { return std::tie(team_id, submission, round, kind); }
    bool operator==(const QueueEntry& other) const { return identity() == other.identity(); }
    bool operator<(const QueueEntry& other) const { return identity() < other.identity(); }
};

// Whether a machine whose cores are all busy should take the job. If there are other machines, it first leaves a moment
// for an idle one to take it. It takes a rejudge only if none is in progress, so that room is left for the teams.
bool should_take_when_busy(const QueueEntry& entry, const std::vector<QueueEntry>& in_progress,
                           bool has_other_machines);

// A queue in which the teams take turns. Each team has at most one job in progress, so no team can delay the others.
// All rejudges together take turns like one more team, but many of them may be in progress. It has no lock of its own.
class FairQueue {
public:
    enum class Readiness {
        ready,
        held,   // The entry cannot be judged now, and keeps its place.
        stale,  // Nobody wants its result any more, so the entry is dropped.
    };

    void add(const QueueEntry& entry);
    // Removes the first entry that is ready, which is then in progress.
    std::optional<QueueEntry> take(const std::function<Readiness(const QueueEntry&)>& readiness);
    // Ends an entry that is in progress, and says whether it was.
    bool finish(const QueueEntry& entry);
    // Puts an entry that is in progress back at the front of the queue.
    void put_back(const QueueEntry& entry);
    const std::vector<QueueEntry>& in_progress() const { return in_progress_; }

private:
    std::map<std::string, std::deque<QueueEntry>> team_queues_;
    std::list<std::string> turn_order_;
    std::vector<QueueEntry> in_progress_;
    std::set<std::string> busy_teams_;  // The teams that have an entry in progress.
};

}  // namespace xorjudge::contest
