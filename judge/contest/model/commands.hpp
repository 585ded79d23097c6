// What teams and the jury may do, as the entries that record it. Each throws Refusal, or UsageError for a malformed
// request.
#pragma once

#include "base/content.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

constexpr Bytes max_submission_size = mib(1);
constexpr std::size_t max_submitted_files = 50;
constexpr std::size_t max_clarification_length = 8000;
// The same submission or message, sent again within this time, is not a new one.
constexpr Millis repeated_submission_window = std::chrono::seconds(10);
constexpr Millis repeated_clarification_window = Minutes(2);

struct SubmissionRequest {
    std::string problem;  // its id or its label
    std::string language;
    std::string entry_point;
    Files files;
    std::string idempotency_key;  // the client's Idempotency-Key, if it sent one
};

// Also puts the task's and the language's own ids in the draft.
Event decide_submission(const ContestState& state, const Viewer& viewer, SubmissionRequest& request, Time now);
// From a CLICS clarification object. A reply goes to the team that it answers, unless `to_team_id` is given as null.
Event decide_clarification(const ContestState& state, const Viewer& viewer, const Json& request, Time now);
// What the entry from one of those two only repeats; null if it is new.
const Submission* find_repeated_submission(const ContestState& state, const Event& event, Time now);
const Clarification* find_repeated_clarification(const ContestState& state, const Event& event, Time now);
Event decide_virtual_start(const ContestState& state, const Viewer& viewer, Time now);
Event decide_balloon(const ContestState& state, const Json& request);

// The jury's: start, schedule, extend, count-late, end, freeze, thaw, finalize, ignore, disqualify, pause, rejudge,
// apply-rejudge and cancel-rejudge.
std::vector<Event> decide_jury_action(const ContestState& state, const std::string& action, const Json& request,
                                      Time now);

// Empty if the contest may be given that length.
std::string validate_duration(const ContestState& state, Millis duration, Time now);
// The entries that change the settings. What was sent after the end stays off the scoreboard, wherever the end moves.
std::vector<Event> settings_change_events(const ContestState& state, const Json& changes, Time now);

// By any of "problem", "team", "language", "verdict", "submission" and "outdated".
bool matches_filter(const ContestState& state, const Submission& submission, const Json& filter);
// Whether it was judged before its problem last changed.
bool is_outdated(const ContestState& state, const Submission& submission);

Event team_event(const Team& team);
Event account_event(const Account& account);

}  // namespace xorjudge::contest
