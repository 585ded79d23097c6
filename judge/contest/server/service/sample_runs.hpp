// A team may run its code on a problem's samples, or on its own input, without submitting it.
#pragma once

#include "contest/judging/job.hpp"
#include "contest/model/commands.hpp"

namespace xorjudge::contest {

struct SampleRun {
    int number = 0;
    SubmissionRequest request;          // Its files and the text of its input are dropped once the run has finished.
    std::optional<JudgeReport> report;  // Set when the run has finished.
};

// The latest sample run of each team. Sample runs are not stored, so a restart forgets them. ContestService owns this,
// and the contest's lock guards it.
class SampleRuns {
public:
    // Null if the team has had none.
    const SampleRun* latest(const std::string& team) const {
        const auto found = runs_.find(team);
        return found != runs_.end() ? &found->second : nullptr;
    }

    // The run that waits for the result of this job. Null if there is none.
    const SampleRun* find_waiting(const QueueEntry& entry) const {
        const SampleRun* run = entry.is_sample_run() ? latest(entry.team_id) : nullptr;
        return run != nullptr && !run->report && run->number == entry.round ? run : nullptr;
    }

    // Replaces the team's earlier run, and returns the entry to put in the queue.
    QueueEntry start(const std::string& team, SubmissionRequest request) {
        runs_[team] = {.number = ++count_, .request = std::move(request)};
        return {.team_id = team, .round = count_, .kind = JobKind::sample_run};
    }

    void finish(const std::string& team, const JudgeReport& report) {
        runs_.at(team).report = report;
        SubmissionRequest& request = runs_.at(team).request;
        request.files.clear();
        if (request.own_input) request.own_input = Content();
    }

    // Forgets the runs on problems that the contest no longer has.
    void keep_only(const LoadedProblems& problems) {
        std::erase_if(runs_, [&](const auto& run) { return !problems.contains(run.second.request.problem); });
    }

private:
    std::map<std::string, SampleRun> runs_;  // By team.
    int count_ = 0;
};

}  // namespace xorjudge::contest
