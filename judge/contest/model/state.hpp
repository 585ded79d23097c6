// The log's entries, and all that follows from them. Applying one never fails and asks no clock, so the same log always
// gives the same contest. docs/contest-data.md lists the kinds of entry, which are a stored format.
#pragma once

#include <set>

#include "base/json.hpp"
#include "contest/model/scoreboard.hpp"
#include "problem/verdict.hpp"

namespace xorjudge::contest {

struct Event {
    std::string kind;
    Json data = Json::object();
    Time time{};
    std::string actor;  // an account's name; empty for the server itself
};

// What a user asked for and may not have. The status is HTTP's.
struct ContestError : UsageError {
    ContestError(unsigned http_status, const std::string& message) : UsageError(message), status(http_status) {}
    unsigned status;
};

struct Team : Contestant {
    bool is_hidden = false;
    bool is_guest = false;  // it came after the end
    bool is_disqualified = false;
    std::optional<Time> virtual_start;
    std::vector<std::size_t> submissions;
};

enum class Role { visitor, team, staff, jury };

struct Account {
    std::string id;
    std::string username;
    std::string type;  // as CLICS has them
    std::string team;
    bool from_config = false;  // in accounts.yaml, and not added by the jury

    Role role() const;
};

struct JudgingResult {
    int round = 0;
    Verdict verdict = Verdict::JE;
    double score = 0;
    Subtasks subtasks;
    bool is_partial = false;  // AC, with less than the full score
    Time started{};
    Time ended{};
    std::string problem_version;  // of the task, like the next
    std::string subtasks_digest;
};

struct Submission {
    std::size_t id = 0;  // from 1, with a gap where a backup was restored
    std::string team;
    std::string problem;
    std::string language;
    std::string entry_point;
    Time time{};
    std::string digest;  // of its problem, language, entry point and files
    bool is_ignored = false;
    bool is_late = false;  // sent after an end that has since been moved, and not counted by the jury
    // Each rejudging starts a new round, and only one result of the latest is taken.
    int round = 1;
    bool awaits_result = true;
    std::optional<JudgingResult> result;
    std::optional<JudgingResult> proposed;  // by the open rejudging
};

struct Clarification {
    std::size_t id = 0;  // numbered as submissions are
    std::string from;    // empty: the jury
    std::string to;      // empty: the jury, or from the jury, everyone
    std::size_t reply_to = 0;
    std::string problem;
    std::string text;
    Time time{};
};

struct ContestLanguage {
    std::string id;
    std::string name;
    std::vector<std::string> extensions;
};

enum class Participation {
    official,
    virtual_contest,  // in the team's virtual contest
    practice,
};

class ContestState {
public:
    void apply(const Event& event);

    Phases phases_at(Time now) const;
    const Team* find_team(const std::string& id) const;
    const ContestProblem* find_problem(const std::string& id) const;
    const Submission* find_submission(std::string_view id) const;
    const Clarification* find_clarification(std::string_view id) const;
    // These two throw std::out_of_range if there is none.
    const Submission& submission(std::size_t id) const;
    const Clarification& clarification(std::size_t id) const;
    std::size_t next_submission_id() const;
    bool is_awaiting_result(std::size_t id, int round) const;
    Participation participation(const Submission& submission) const;
    // That of the submissions on the contest's own board.
    Participation ranked_participation() const {
        return rules.start ? Participation::official : Participation::virtual_contest;
    }
    // From the shared start; where there is none, from the team's own.
    Millis contest_time(Time time, const std::string& team = {}) const;

    Rules rules;
    Json config_settings = Json::object();  // as contest.yaml last gave them
    Time created_at{};
    Time last_event_at{};
    Time restored_at{};  // when the contest last went on from a backup
    std::size_t event_count = 0;
    std::vector<ContestProblem> problems;
    std::vector<ContestLanguage> languages;
    std::set<std::string> paused_problems;
    std::map<std::string, Team> teams;
    std::map<std::string, Account> accounts;  // by username
    std::vector<Submission> submissions;
    std::map<std::pair<std::string, std::string>, std::size_t> submission_keys;  // ids, by team and idempotency key
    std::vector<Clarification> clarifications;
    std::vector<std::size_t> rejudging;                                // empty unless one is open
    std::set<std::pair<std::string, std::string>> delivered_balloons;  // balloons, by team and task

private:
    Submission& mutable_submission(std::size_t id);
    void apply_settings(const Event& event);
    void schedule_freeze(Time now, bool may_begin_now);
    void apply_team(const Event& event);
    void apply_submission(const Event& event);
    void apply_result(const Event& event);
    void apply_rejudging(const Event& event);

    Json settings_ = Json::object();
    std::size_t min_new_id_ = 1;
    std::optional<Millis> froze_at_;  // once it has, no change to the schedule moves it
    std::optional<Time> thawed_;
    std::optional<Time> finalized_;
};

Json to_stored(const ContestProblem& problem);
Json to_stored(const JudgingResult& result);
inline std::int64_t to_stored(Time time) {
    return time.time_since_epoch().count();
}

}  // namespace xorjudge::contest
