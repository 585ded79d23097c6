// How the pages and the judging threads learn that a contest has changed.
#pragma once

#include <utility>

#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

// Counters that rise when there is something new to show, and the alerts on the jury's pages. A page watches the
// counters of its viewer, so none of those may depend on something that the viewer may not know, such as a frozen
// verdict. ContestService owns the notifier, and the contest's lock guards it.
class Notifier {
public:
    // Rises at every change. The jury and the server's own threads watch this one.
    std::size_t version() const { return version_; }
    // Rises at changes that everyone may see, such as the start or an announcement.
    std::size_t public_version() const { return public_version_; }
    // Rises when the public scoreboard may have changed.
    std::size_t scoreboard_version() const { return scoreboard_version_; }
    // Rises at changes that concern this viewer in particular.
    std::size_t version_for(const Viewer& viewer) const {
        if (viewer.is_jury()) return version_;
        if (viewer.role == Role::staff) return staff_version_;
        const auto found = team_versions_.find(viewer.team);
        return found != team_versions_.end() ? found->second : 0;
    }

    void notify_jury() { ++version_; }
    void notify_team(const std::string& team) {
        notify_jury();
        if (team.empty()) return;  // The account of a jury member or of the staff has no team.
        ++team_versions_[team];
        notified_teams_.insert(team);
    }

    void notify_everyone() {
        notify_jury();
        ++public_version_;
    }

    void notify_phase_changed() {
        notify_everyone();
        ++scoreboard_version_;
    }

    // Notifies those whom the event concerns. The event has already been applied to `state`.
    void on_event(const ContestState& state, const Event& event) {
        if (may_change_public_scoreboard(state, event)) ++scoreboard_version_;
        if (std::holds_alternative<PrintRequested>(event) || std::holds_alternative<PrintStatusChanged>(event))
            ++staff_version_;
        const Overloaded notify{
            [&](const OneOf<SettingsChanged, ProblemsChanged, TimeLimitFitted, LanguagesChanged, ProblemPaused> auto&) {
                notify_everyone();
            },
            [&](const StudentRecordEvent auto& change) { notify_team(change.team); },
            [&](const TeamUpdated& updated) { notify_team(updated.team.id); },
            [&](const AccountUpdated& updated) { notify_team(updated.account.team); },
            [&](const OneOf<TeamRemoved, TeamDisqualified, VirtualContestStarted, SubmissionReceived, TeamExtended,
                            PrintRequested> auto& change) { notify_team(change.team); },
            [&](const OneOf<SubmissionRepeated, SubmissionJudged, SubmissionIgnored> auto& change) {
                notify_team(state.submission(change.submission).team);
            },
            [&](const OneOf<RejudgingApplied, SubmissionsMarkedLate> auto& change) {
                for (const std::size_t id : change.submissions) notify_team(state.submission(id).team);
            },
            [&](const PrintStatusChanged& change) { notify_team(state.print_jobs.at(change.job - 1).team); },
            [&](const ClarificationPosted& posted) {
                if (posted.team().empty()) return notify_everyone();
                notify_team(posted.team());
            },
            // If one of these begins a new phase of the contest, ContestService notifies everyone.
            [&](const OneOf<AccountRemoved, RejudgingStarted, RejudgingCancelled, BalloonDelivered, ScoreboardFrozen,
                            FreezeCancelled, ScoreboardThawed, ContestFinalized, PasswordReset, ReloadRequested,
                            ClockTicked, BackupMade, BackupRestored, SignUpChanged, SignUpRequested,
                            SignUpDecided> auto&) { notify_jury(); }};
        std::visit(notify, event);
    }

    // Returns the teams that have been notified since the last call.
    std::set<std::string> take_notified_teams() { return std::exchange(notified_teams_, {}); }

    // An alert tells the jury about a failed reload, a full disk and the like. Each topic has one text, which is shown
    // unless it is empty.
    void set_alert(const std::string& topic, const std::string& text) {
        if (std::exchange(alerts_[topic], text) != text) notify_jury();
        if (text.empty()) alerts_.erase(topic);
    }

    const std::map<std::string, std::string>& alerts() const { return alerts_; }

private:
    std::size_t version_ = 0;
    std::size_t public_version_ = 0;
    std::size_t scoreboard_version_ = 0;
    std::size_t staff_version_ = 0;
    std::map<std::string, std::size_t> team_versions_;
    std::set<std::string> notified_teams_;
    std::map<std::string, std::string> alerts_;
};

}  // namespace xorjudge::contest
