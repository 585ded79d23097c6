#include "contest/server/service/notifier.hpp"

namespace xorjudge::contest {

std::size_t Notifier::version_for(const Viewer& viewer) const {
    if (viewer.is_jury()) return version_;
    const auto found = team_versions_.find(viewer.team);
    return found != team_versions_.end() ? found->second : 0;
}

void Notifier::notify_team(const std::string& team) {
    notify_jury();
    if (team.empty()) return;  // The account of a jury member or of the staff has no team.
    ++team_versions_[team];
    notified_teams_.insert(team);
}

void Notifier::notify_everyone() {
    notify_jury();
    ++public_version_;
}

void Notifier::on_event(const ContestState& state, const Event& event) {
    const Overloaded notify{
        [&](const OneOf<SettingsChanged, ProblemsChanged, LanguagesChanged, ProblemPaused> auto&) {
            notify_everyone();
        },
        [&](const TeamUpdated& updated) { notify_team(updated.team.id); },
        [&](const AccountUpdated& updated) { notify_team(updated.account.team); },
        [&](const OneOf<TeamRemoved, TeamDisqualified, VirtualContestStarted, SubmissionReceived> auto& change) {
            notify_team(change.team);
        },
        [&](const OneOf<SubmissionRepeated, SubmissionJudged, SubmissionIgnored> auto& change) {
            notify_team(state.submission(change.submission).team);
        },
        [&](const OneOf<RejudgingApplied, SubmissionsMarkedLate> auto& change) {
            for (const std::size_t id : change.submissions) notify_team(state.submission(id).team);
        },
        [&](const ClarificationPosted& posted) {
            if (posted.team().empty()) return notify_everyone();
            notify_team(posted.team());
        },
        // If one of these begins a new phase of the contest, ContestService notifies everyone.
        [&](const OneOf<AccountRemoved, RejudgingStarted, RejudgingCancelled, BalloonDelivered, ScoreboardFrozen,
                        FreezeCancelled, ScoreboardThawed, ContestFinalized, PasswordReset, ReloadRequested,
                        ClockTicked, BackupMade, BackupRestored> auto&) { notify_jury(); }};
    std::visit(notify, event);
}

void Notifier::set_alert(const std::string& topic, const std::string& text) {
    if (std::exchange(alerts_[topic], text) != text) notify_jury();
    if (text.empty()) alerts_.erase(topic);
}

}  // namespace xorjudge::contest
