// What teams and the jury may do. Each decide_ function checks a request against the rules, and returns the events that
// record it. It changes nothing. It throws ContestError, or UsageError if the request is malformed.
#pragma once

#include <functional>

#include "base/content.hpp"
#include "base/json.hpp"
#include "contest/model/error.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

constexpr Bytes max_submission_size = mib(1);
constexpr Bytes max_outputs_upload_size = mib(16);  // For an output-only task, before any zip is unpacked.
constexpr Bytes max_own_input_size = kib(512);
constexpr std::size_t max_submitted_files = 50;
constexpr std::size_t max_clarification_length = 8000;
// The same submission or clarification, sent again within this time, is not a new one.
constexpr Millis repeated_submission_window = std::chrono::seconds(10);
constexpr Millis repeated_clarification_window = Minutes(2);

struct SubmissionRequest {
    std::string problem;  // Its id or its label.
    std::string language;
    std::string entry_point;
    Files files;
    std::string idempotency_key;       // Empty if the client sent none.
    std::optional<Content> own_input;  // Only a sample run uses this.
};

// Also puts the exact ids of the problem and the language in the request.
SubmissionReceived decide_submission(const ContestState& state, const Viewer& viewer, SubmissionRequest& request,
                                     Time now);
// Takes a CLICS clarification object. A reply goes to the team that it answers, unless `to_team_id` is given as null.
ClarificationPosted decide_clarification(const ContestState& state, const Viewer& viewer, const Json& request,
                                         Time now);
// How many of the team's submissions to the problem count toward a cap on them. Nothing once the team's time is over,
// because practice has no cap. A submission with the verdict CE or JE does not count, nor does an ignored one.
std::optional<std::size_t> count_capped_submissions(const ContestState& state, const Team& team,
                                                    const std::string& problem, Time now);
// These return the earlier one that the event only repeats, or null if the event is new.
const Submission* find_repeated_submission(const ContestState& state, const SubmissionReceived& event, Time now);
const Clarification* find_repeated_clarification(const ContestState& state, const ClarificationPosted& event, Time now);
VirtualContestStarted decide_virtual_start(const ContestState& state, const Viewer& viewer, Time now);
// Throws ContestError unless the sign-up is open, and has this key.
void require_sign_up_key(const ContestState& state, const std::string& key);
constexpr const char* username_is_taken = "this username is taken; choose another";

// ---- The jury's commands, in jury_commands.cpp

// The actions are start, schedule, extend, count-late, end, freeze, thaw, finalize, ignore, disqualify, extend-team,
// pause, rejudge, apply-rejudge and cancel-rejudge. A course has extend-due, override-mark and comment instead of those
// about the clock.
Events decide_jury_action(const ContestState& state, const std::string& action, const Json& request, Time now);
BalloonDelivered decide_balloon(const ContestState& state, const Json& request);
// The team whose id is the request's "team".
const Team& requested_team(const ContestState& state, const Json& request);

// Whether the results are final, and there is a submission.
bool has_final_results(const ContestState& state);
// Whether the edit would change the groups of a ranked team, and so the awards, after the results are final.
bool changes_final_groups(const ContestState& state, const Team& team, const TeamInfo& edited);
// Returns the reason if the contest may not be given this duration.
std::optional<std::string> validate_duration(const ContestState& state, Millis duration, Time now);
// Returns the events that make this change. What was sent after the end stays off the scoreboard, even if the end
// moves.
Events settings_change_events(const ContestState& state, const SettingsChanged& change, Time now);

// The filter's keys may be "problem", "team" (an id), "search" (a part of a team's name), "language", "verdict",
// "submission" and "outdated". The result refers to `state`.
std::function<bool(const Submission&)> make_submission_filter(const ContestState& state, const Json& filter);
// Whether the submission was judged before its problem last changed.
bool is_outdated(const ContestState& state, const Submission& submission);

}  // namespace xorjudge::contest
