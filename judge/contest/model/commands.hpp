// What teams and the jury may do, as the entries that record it. Each throws Refusal, or UsageError for a malformed
// request.
#pragma once

#include "base/content.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

constexpr Bytes largest_submission = mib(1);
constexpr std::size_t most_submitted_files = 50;
constexpr std::size_t longest_clarification = 8000;
// The same submission or message, sent again within this time, is not a new one.
constexpr Span repeated_submission_window = std::chrono::seconds(10);
constexpr Span repeated_message_window = Minutes(2);

struct Draft {
    std::string task;  // its id or its label
    std::string language;
    std::string entry_point;
    Files files;
    std::string key;  // the client's Idempotency-Key, if it sent one
};

// Also puts the task's and the language's own ids in the draft.
Entry decide_submission(const History& history, const Viewer& viewer, Draft& draft, Time now);
// From a CLICS clarification object. A reply goes to the team that it answers, unless `to_team_id` is given as null.
Entry decide_clarification(const History& history, const Viewer& viewer, const Json& request, Time now);
// What the entry from one of those two only repeats; null if it is new.
const Submission* repeated_submission(const History& history, const Entry& entry, Time now);
const Clarification* repeated_clarification(const History& history, const Entry& entry, Time now);
Entry decide_own_start(const History& history, const Viewer& viewer, Time now);
Entry decide_balloon(const History& history, const Json& request);

// The jury's: start, schedule, extend, count-late, end, freeze, thaw, finalize, ignore, disqualify, pause, rejudge,
// apply-rejudge and cancel-rejudge.
std::vector<Entry> decide_action(const History& history, const std::string& action, const Json& request, Time now);

// Empty if the contest may be given that length.
std::string objection_to_duration(const History& history, Span duration, Time now);
// The entries that change the settings. What was sent after the end stays off the scoreboard, wherever the end moves.
std::vector<Entry> settings_entries(const History& history, const Json& changes, Time now);

// By any of "problem", "team", "language", "verdict", "submission" and "outdated".
bool matches_filter(const History& history, const Submission& submission, const Json& filter);
// Whether it was judged before its problem last changed.
bool is_outdated(const History& history, const Submission& submission);

Entry team_entry(const Team& team);
Entry account_entry(const Account& account);

}  // namespace xorjudge::contest
