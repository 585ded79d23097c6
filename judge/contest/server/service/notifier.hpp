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
    // Rises at changes that concern this viewer in particular.
    std::size_t version_for(const Viewer& viewer) const;

    void notify_jury() { ++version_; }
    void notify_team(const std::string& team);
    void notify_everyone();
    // Notifies those whom the event concerns. The event has already been applied to `state`.
    void on_event(const ContestState& state, const Event& event);
    // Returns the teams that have been notified since the last call.
    std::set<std::string> take_notified_teams() { return std::exchange(notified_teams_, {}); }

    // An alert tells the jury about a failed reload, a full disk and the like. Each topic has one text, which is shown
    // unless it is empty.
    void set_alert(const std::string& topic, const std::string& text);
    const std::map<std::string, std::string>& alerts() const { return alerts_; }

private:
    std::size_t version_ = 0;
    std::size_t public_version_ = 0;
    std::map<std::string, std::size_t> team_versions_;
    std::set<std::string> notified_teams_;
    std::map<std::string, std::string> alerts_;
};

}  // namespace xorjudge::contest
