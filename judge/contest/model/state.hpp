// The current state of a contest, which follows from its events.
#pragma once

#include <set>

#include "contest/model/events.hpp"
#include "contest/model/submission_list.hpp"

namespace xorjudge::contest {

struct Clarification : ClarificationPosted {
    std::size_t id = 0;  // Numbered in the same way as submissions.
    Time time{};
};

// Whether a submission was sent during the contest, during its team's virtual contest, or during neither.
enum class Participation { official, virtual_contest, practice };

// The result of applying a contest's events in order. It reads no clock and no file, so the same log always gives the
// same state. It is a plain value with no lock: the server keeps one under the contest's lock, and slow readers copy
// it.
class ContestState {
public:
    // Throws std::out_of_range if an event refers to something that would not exist. Call this before events are
    // stored: a stored event that cannot be applied would stop every later start of the server.
    void check(const Events& events, Time now) const;
    void apply(const LoggedEvent& logged);
    // A copy of the state, with the events applied.
    ContestState after(const Events& events, Time now) const;

    Phases phases_at(Time now) const;
    // Whether any team may have seen the problems, in the contest itself or in a virtual contest.
    bool has_begun(Time now) const;
    // These return null if there is no such id.
    const Team* find_team(const std::string& id) const;
    const ContestProblem* find_problem(const std::string& id) const;
    const Submission* find_submission(std::string_view id) const;
    const Clarification* find_clarification(std::string_view id) const;
    // These throw std::out_of_range if there is no such id.
    const Submission& submission(std::size_t id) const;
    const Clarification& clarification(std::size_t id) const;

    // A language that the contest does not offer has none.
    ExtraTime extra_time(const std::string& language) const;
    std::size_t next_submission_id() const;
    bool is_awaiting_result(std::size_t id, int round) const;
    Participation participation(const Submission& submission) const;
    bool is_practice(const Submission& submission) const {
        return participation(submission) == Participation::practice;
    }
    // The participation of the submissions that count on the contest's own scoreboard.
    Participation ranked_participation() const {
        return rules.start ? Participation::official : Participation::virtual_contest;
    }
    // When the team's official or virtual contest ends, with its extra time. Nothing if it has no start.
    std::optional<Time> end_for(const Team& team) const;
    // The contest time at which a submission that is not practice counts. One that was sent in the team's extra time
    // counts at the contest's last moment, because readers of the event feed ignore any later time.
    Millis counted_time(const Submission& submission) const;
    // The time since the shared start or, if there is none, since the team's virtual start.
    Millis contest_time(Time time, const std::string& team = {}) const;

    Rules rules;
    std::optional<Rules> config_settings;  // The settings as contest.yaml last gave them, without the jury's changes.
    Time created_at{};
    Time last_event_at{};
    Time restored_at{};  // When the contest last continued from a backup.
    std::size_t event_count = 0;
    std::vector<ContestProblem> problems;
    std::vector<ContestProblem> removed_problems;  // One that is listed again keeps its fitted time limit.
    std::vector<ContestLanguage> languages;
    std::set<std::string> paused_problems;
    std::map<std::string, Team> teams;
    std::map<std::string, Account> accounts;         // By username.
    std::map<std::string, Account> removed_by_jury;  // The accounts that the jury removed, and accounts.yaml still has.
    SubmissionList submissions;
    std::vector<Clarification> clarifications;
    SubmissionIds rejudging;                                           // Empty unless a rejudging is open.
    std::set<std::pair<std::string, std::string>> delivered_balloons;  // By team and problem.
    SignUpSettings sign_up;
    std::vector<SignUpRequested> waiting_sign_ups;  // The oldest comes first.
    std::vector<PrintJob> print_jobs;

private:
    friend struct EventApplier;

    std::size_t min_new_id_ = 1;
    std::optional<Millis> froze_at_;  // Once the scoreboard has frozen, no change to the schedule moves the freeze.
    std::vector<Time> course_times_;  // When a problem opens, and when work on one begins to be late. It is sorted.
    std::optional<Time> thawed_;
    std::optional<Time> finalized_;
};

}  // namespace xorjudge::contest
