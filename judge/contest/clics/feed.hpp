// The CLICS objects as each viewer may see them, and every change to them in order. The API's collections and its event
// feed both come from here, so they differ only where scoring_judgement_event() says.
//
// A token counts only the events that its reader was sent, so that gaps tell nothing of what is hidden. The feed
// follows from the log alone, so tokens outlast a restart. They do not outlast going on from a backup.
#pragma once

#include <array>
#include <deque>
#include <memory>

#include "base/json.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

class Feed {
public:
    using Text = std::shared_ptr<const std::string>;
    struct Cursor {
        std::size_t position = 0;
        std::size_t sent = 0;
    };

    // `history` has just had the entry applied.
    void on_event(const ContestState& state, const LoggedEvent& logged);

    // In the order in which they were made. `contest` and `state` have the empty id.
    std::vector<Text> objects(const std::string& type, const Viewer& viewer) const;
    Text object(const std::string& type, const std::string& id, const Viewer& viewer) const;
    Text find_judgement(const std::string& submission, const Viewer& viewer) const;

    std::optional<Cursor> cursor_after(std::string_view token, const Viewer& viewer) const;
    // Whole lines, until there are `enough` bytes. Empty once the cursor has caught up.
    std::string read(Cursor& cursor, const Viewer& viewer, std::size_t min_bytes) const;
    // After the event that sets end_of_updates there are no more.
    bool is_closed() const { return is_closed_; }

    // How often, and when last, anything changed for the jury or for the public.
    struct Changes {
        std::size_t count = 0;
        Time last{};
    };
    const Changes& changes(bool for_jury) const { return changes_.at(for_jury ? 0 : 1); }

private:
    // For the jury, the public, and the team that it concerns. Null where it is not there for them.
    struct Views {
        std::array<Text, 3> texts;
        std::string team;
        Text in_collection;  // if set, the collection has this in place of a text that is not null

        std::size_t index_for(const Viewer& viewer) const {
            return viewer.is_jury() ? 0 : team.empty() || team != viewer.team ? 1 : 2;
        }
        Text collected_for(const Viewer& viewer) const {
            const Text& text = texts[index_for(viewer)];
            return text && in_collection ? in_collection : text;
        }
    };
    struct Notification {
        const std::string* type = nullptr;
        std::string id;
        Views views;
        std::array<bool, 3> has_changed{};
    };
    struct Collection {
        std::deque<std::pair<std::string, Views>> objects;
        std::map<std::string, std::size_t> index_by_id;
    };

    void publish(const std::string& type, const std::string& id, Views views);
    void publish_to_all(const std::string& type, const Json& object);
    void publish_team(const ContestState& state, const Team& team);
    void publish_account(const Account& account);
    void publish_submission(const ContestState& state, const Submission& submission);
    void publish_with_later_submissions(const ContestState& state, const Submission& submission);
    void publish_clarification(const ContestState& state, const Clarification& clarification);
    void publish_contest(const ContestState& state, bool with_submissions);
    void keep_only(const std::string& type, const std::set<std::string>& ids);
    std::string token_prefix(const Viewer& viewer) const;

    std::map<std::string, Collection> collections_;
    std::map<std::string, std::string> judgement_ids_;  // by submission
    std::deque<Notification> notifications_;
    std::array<Changes, 2> changes_;
    Phases phases_;
    Time log_started_at_{};  // when the log was made or last restored
    Time now_{};
    bool shows_scores_ = false;
    bool is_closed_ = false;
};

}  // namespace xorjudge::contest
