// The events of a contest. A contest is an append-only log of these, and everything else follows from the log:
//
//   files, jury, teams, results -> Event -> ContestState -> ScoreboardInput -> rank_teams()
//                                                        -> Feed -> the CLICS API
//
// To add an event, declare it here and add it to Event. The compiler then reports each place that must handle it.
#pragma once

#include <variant>

#include "base/overloaded.hpp"
#include "contest/model/entities.hpp"
#include "contest/model/rules.hpp"

namespace xorjudge::contest {

using SubmissionIds = std::vector<std::size_t>;

// ---- The configuration, from the contest's files or from the jury

// Holds only the settings that change. A log's first event has all of them. Starting, extending and ending a contest
// are changes of its settings too.
struct SettingsChanged {
    std::optional<std::string> id;
    std::optional<std::string> name;
    std::optional<std::string> formal_name;
    std::optional<std::string> zone;
    std::optional<std::optional<Time>> start;
    std::optional<Millis> duration;
    std::optional<std::optional<Millis>> freeze_duration;
    std::optional<Millis> penalty;
    std::optional<const Ranking*> ranking;
    std::optional<bool> is_virtual;
    std::optional<Medals> medals;
    std::optional<Strings> guest_groups;
    std::optional<bool> has_leaderboard;
    std::optional<bool> counts_last_submission;

    bool operator==(const SettingsChanged&) const = default;
};
struct ProblemsChanged {
    std::vector<ContestProblem> problems;
};
// The jury has fitted the limit, or the server has, for `time_limit: fit`.
struct TimeLimitFitted {
    std::string problem;
    Millis time_limit{};
    TimeLimitFit fit;
};
struct LanguagesChanged {
    std::vector<ContestLanguage> languages;
};
// Adds the team, or changes it.
struct TeamUpdated {
    TeamInfo team;
    bool is_hidden = false;
};
struct TeamRemoved {
    std::string team;
};
// Adds the account, or changes it. Its from_config is not stored: that follows from the event's actor.
struct AccountUpdated {
    Account account;
};
struct AccountRemoved {
    std::string username;
    std::string id;
};

// ---- What teams and judging machines do

struct SubmissionReceived {
    std::string team;
    std::string problem;
    std::string language;
    std::string entry_point;
    std::string digest;
    std::string key;  // The digest of the client's Idempotency-Key, if it sent one.
};
// The team sent the same submission again, with another Idempotency-Key.
struct SubmissionRepeated {
    std::size_t submission = 0;
    std::string key;
};
struct SubmissionJudged {
    std::size_t submission = 0;
    JudgingResult result;  // Its `ended` is not stored: that is the event's time.
};
struct ClarificationPosted {
    std::string from;  // A team. It is empty if the jury wrote this.
    std::string to;    // A team. It is empty in a question to the jury, and in the jury's message to everyone.
    std::optional<std::size_t> reply_to;
    std::string problem;
    std::string text;

    bool operator==(const ClarificationPosted&) const = default;
    // The team that asked or that is answered. It is empty if the message is for everyone.
    const std::string& team() const { return from.empty() ? to : from; }
};
struct VirtualContestStarted {
    std::string team;
};

// The sign-up waits for the jury. It has no account yet.
struct SignUpRequested {
    std::string username;
    std::string name;
    std::string organization;
};
struct PrintRequested {
    std::string team;
    std::string filename;
    std::size_t pages = 0;
};

// ---- What the jury does. With `on` set to false, an event undoes what its name says.

struct RejudgingStarted {
    SubmissionIds submissions;
};
struct RejudgingApplied {
    SubmissionIds submissions;
};
struct RejudgingCancelled {
    SubmissionIds submissions;
};
struct SubmissionsMarkedLate {
    SubmissionIds submissions;
    bool on = true;
};
struct SubmissionIgnored {
    std::size_t submission = 0;
    bool on = true;
};
struct TeamDisqualified {
    std::string team;
    bool on = true;
};
// Replaces the team's earlier extension.
struct TeamExtended {
    std::string team;
    Millis extension{};
};
struct SignUpChanged {
    SignUpSettings settings;
};
// If the sign-up is approved, other events add its team and its account.
struct SignUpDecided {
    std::string username;
    bool is_approved = false;
};
// The staff or the print command caused this.
struct PrintStatusChanged {
    std::size_t job = 0;
    PrintStatus status = PrintStatus::waiting;
    std::string error;
};
struct ProblemPaused {
    std::string problem;
    bool on = true;
};
struct BalloonDelivered {
    std::string team;
    std::string problem;
    bool on = true;
};
struct ScoreboardFrozen {};
struct FreezeCancelled {};   // The jury unfroze the scoreboard before the end.
struct ScoreboardThawed {};  // The jury unfroze the scoreboard after the end.
struct ContestFinalized {};
// These two change nothing. They are there for the jury's log.
struct PasswordReset {
    std::string username;
};
struct ReloadRequested {};

// ---- In a course

// The student has now seen this many of the problem's hints.
struct HintRevealed {
    std::string team;
    std::string problem;
    std::size_t count = 0;
};
struct EditorialRead {
    std::string team;
    std::string problem;
    bool gives_up = false;  // The student has not solved the problem.
};
// The next three replace what the teacher has set before. With no time, mark or text, they remove it.
struct DueTimeExtended {
    std::string team;
    Strings problems;
    std::optional<Time> due;
};
struct MarkOverridden {
    std::string team;
    std::string problem;
    std::optional<double> mark;
};
struct CommentWritten {
    std::string team;
    std::string problem;
    std::string text;
};

// ---- What the server records by itself

struct ClockTicked {};  // The time of the start, the freeze or the end has come, or a time of a course.
struct BackupMade {};   // The last event in a backup.
// The server has continued from a backup. New submissions and clarifications get ids from `min_id` on.
struct BackupRestored {
    std::size_t min_id = 0;
};

using Event =
    std::variant<SettingsChanged, ProblemsChanged, TimeLimitFitted, LanguagesChanged, TeamUpdated, TeamRemoved,
                 AccountUpdated, AccountRemoved, SubmissionReceived, SubmissionRepeated, SubmissionJudged,
                 ClarificationPosted, VirtualContestStarted, RejudgingStarted, RejudgingApplied, RejudgingCancelled,
                 SubmissionsMarkedLate, SubmissionIgnored, TeamDisqualified, ProblemPaused, BalloonDelivered,
                 ScoreboardFrozen, FreezeCancelled, ScoreboardThawed, ContestFinalized, PasswordReset, ReloadRequested,
                 ClockTicked, BackupMade, BackupRestored, TeamExtended, SignUpChanged, SignUpRequested, SignUpDecided,
                 PrintRequested, PrintStatusChanged, HintRevealed, EditorialRead, DueTimeExtended, MarkOverridden,
                 CommentWritten>;
using Events = std::vector<Event>;

struct LoggedEvent {
    Event event;
    Time time{};
    std::string actor;  // A username. It is empty if the server acted by itself.
};

// Lets one branch of a visit take several events, which it must name: [](const OneOf<A, B> auto&) {}. Never write a
// branch for plain `auto`, since it would hide a new event from the compiler's check.
template <class Type, class... Types>
concept OneOf = (std::is_same_v<Type, Types> || ...);

// The events that change one student's records in a course. Each has the member `team`.
template <class Type>
concept StudentRecordEvent = OneOf<Type, HintRevealed, EditorialRead, DueTimeExtended, MarkOverridden, CommentWritten>;

// Calls `visit` for each setting, with its member in `change` and its members in each of `rules`.
void for_each_setting(auto visit, auto& change, auto&... rules) {
    visit(change.id, rules.id...);
    visit(change.name, rules.name...);
    visit(change.formal_name, rules.formal_name...);
    visit(change.zone, rules.zone...);
    visit(change.start, rules.start...);
    visit(change.duration, rules.duration...);
    visit(change.freeze_duration, rules.freeze_duration...);
    visit(change.penalty, rules.penalty...);
    visit(change.ranking, rules.ranking...);
    visit(change.is_virtual, rules.is_virtual...);
    visit(change.medals, rules.medals...);
    visit(change.guest_groups, rules.guest_groups...);
    visit(change.has_leaderboard, rules.has_leaderboard...);
    visit(change.counts_last_submission, rules.counts_last_submission...);
}

// The change that turns `before` into `after`. If there is nothing before, it has every setting.
inline SettingsChanged settings_difference(const std::optional<Rules>& before, const Rules& after) {
    SettingsChanged change;
    const auto compare = [&](auto& changed, const auto& old_value, const auto& new_value) {
        if (!before || old_value != new_value) changed.emplace(new_value);
    };
    for_each_setting(compare, change, before ? *before : after, after);
    return change;
}

}  // namespace xorjudge::contest
