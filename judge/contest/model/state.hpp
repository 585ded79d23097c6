// The log's entries, and all that follows from them. Applying one never fails and asks no clock, so the same log always
// gives the same contest. docs/contest-data.md lists the kinds of entry, which are a stored format.
#pragma once

#include <set>

#include "base/json.hpp"
#include "contest/model/scoreboard.hpp"
#include "problem/verdict.hpp"

namespace xorjudge::contest {

struct Entry {
    std::string kind;
    Json data = Json::object();
    Time time{};
    std::string actor;  // an account's name; empty for the server itself
};

// What a user asked for and may not have. The status is HTTP's.
struct Refusal : UsageError {
    Refusal(unsigned http_status, const std::string& why) : UsageError(why), status(http_status) {}
    unsigned status;
};

struct Team : Contestant {
    bool is_hidden = false;
    bool is_guest = false;  // it came after the end
    bool is_disqualified = false;
    std::optional<Time> own_start;
    std::vector<std::size_t> submissions;
};

enum class Role { visitor, team, staff, jury };

struct Account {
    std::string id;
    std::string username;
    std::string type;  // as CLICS has them
    std::string team;
    bool is_filed = false;  // in accounts.yaml, and not added by the jury

    Role role() const;
};

struct Result {
    int round = 0;
    Verdict verdict = Verdict::JE;
    double score = 0;
    Subtasks subtasks;
    bool is_partial = false;  // AC, with less than the full score
    Time began{};
    Time ended{};
    std::string edition;  // of the task, like the next
    std::string layout;
};

struct Submission {
    std::size_t id = 0;  // from 1, with a gap where a backup was restored
    std::string team;
    std::string task;
    std::string language;
    std::string entry_point;
    Time time{};
    std::string digest;  // of its problem, language, entry point and files
    bool is_ignored = false;
    bool is_late = false;  // sent after an end that has since been moved, and not counted by the jury
    // Each rejudging starts a new round, and only one result of the latest is taken.
    int round = 1;
    bool is_awaited = true;
    std::optional<Result> result;
    std::optional<Result> proposed;  // by the open rejudging
};

struct Clarification {
    std::size_t id = 0;  // numbered as submissions are
    std::string from;    // empty: the jury
    std::string to;      // empty: the jury, or from the jury, everyone
    std::size_t reply_to = 0;
    std::string task;
    std::string text;
    Time time{};
};

struct Tongue {
    std::string id;
    std::string name;
    std::vector<std::string> extensions;
};

enum class Footing {
    official,
    own_clock,  // in the team's virtual contest
    practice,
};

class History {
public:
    void apply(const Entry& entry);

    Phases phases_at(Time now) const;
    const Team* find_team(const std::string& id) const;
    const Task* find_task(const std::string& id) const;
    const Submission* find_submission(std::string_view id) const;
    const Clarification* find_clarification(std::string_view id) const;
    // These two throw std::out_of_range if there is none.
    const Submission& submission(std::size_t id) const;
    const Clarification& clarification(std::size_t id) const;
    std::size_t next_submission_id() const;
    bool awaits(std::size_t id, int round) const;
    Footing footing_of(const Submission& submission) const;
    // That of the submissions on the contest's own board.
    Footing ranked_footing() const { return rules.start ? Footing::official : Footing::own_clock; }
    // From the shared start; where there is none, from the team's own.
    Span contest_time(Time time, const std::string& team = {}) const;

    Rules rules;
    Json filed_settings = Json::object();  // as contest.yaml last gave them
    Time created{};
    Time latest{};
    Time restored{};  // when the contest last went on from a backup
    std::size_t entries = 0;
    std::vector<Task> tasks;
    std::vector<Tongue> languages;
    std::set<std::string> paused;
    std::map<std::string, Team> teams;
    std::map<std::string, Account> accounts;  // by username
    std::vector<Submission> submissions;
    std::map<std::pair<std::string, std::string>, std::size_t> submission_keys;  // ids, by team and idempotency key
    std::vector<Clarification> clarifications;
    std::vector<std::size_t> rejudging;                       // empty unless one is open
    std::set<std::pair<std::string, std::string>> delivered;  // balloons, by team and task

private:
    Submission& change_submission(std::size_t id);
    void apply_settings(const Entry& entry);
    void schedule_freeze(Time now, bool may_begin_now);
    void apply_team(const Entry& entry);
    void apply_submission(const Entry& entry);
    void apply_result(const Entry& entry);
    void apply_rejudging(const Entry& entry);

    Json settings_ = Json::object();
    std::size_t least_new_id_ = 1;
    std::optional<Span> froze_at_;  // once it has, no change to the schedule moves it
    std::optional<Time> thawed_;
    std::optional<Time> finalized_;
};

Json stored(const Task& task);
Json stored(const Result& result);
inline std::int64_t stored(Time time) {
    return time.time_since_epoch().count();
}

}  // namespace xorjudge::contest
