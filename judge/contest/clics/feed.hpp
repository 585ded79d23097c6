// The CLICS event feed, and the API's collections of objects.
#pragma once

#include <array>
#include <deque>
#include <memory>

#include "base/json.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

// The CLICS objects as each viewer may see them, and every change to them in order. The collections and the event
// feed both come from here, so they differ only as clics_cumulative_judgement() describes. It has no lock of its own:
// the server keeps it beside the ContestState, under the contest's lock.
//
// A token counts only the lines that its reader was sent, so that no gap reveals that something is hidden. The feed
// follows from the log alone, so tokens stay valid after a restart. Restoring a backup makes them invalid.
class Feed {
public:
    using Text = std::shared_ptr<const std::string>;
    // A reader's place in the event feed.
    struct Cursor {
        std::size_t position = 0;
        std::size_t sent = 0;
    };

    // Call this just after the event has been applied to `state`.
    void on_event(const ContestState& state, const LoggedEvent& logged);

    // Objects are listed in the order in which they were created. The id of `contest` and of `state` is empty.
    std::vector<Text> objects(const std::string& type, const Viewer& viewer) const;
    Text object(const std::string& type, const std::string& id, const Viewer& viewer) const;
    Text find_judgement(const std::string& submission, const Viewer& viewer) const;

    // Returns nothing if the token is not one of this viewer's.
    std::optional<Cursor> cursor_after(std::string_view token, const Viewer& viewer) const;
    // Returns whole lines, until they have `min_bytes`. Returns nothing once the cursor is at the end.
    std::string read(Cursor& cursor, const Viewer& viewer, std::size_t min_bytes) const;
    // The event feed ends with the line that sets end_of_updates.
    bool is_closed() const { return is_closed_; }

    // How many times anything has changed for the jury or for the public, and when it last did.
    struct Changes {
        std::size_t count = 0;
        Time last{};
    };
    const Changes& changes(bool for_jury) const { return changes_.at(for_jury ? 0 : 1); }

private:
    // One object's JSON for the jury, for the public, and for the team that it concerns. A text is null for a viewer
    // who may not see the object.
    struct Views {
        std::array<Text, 3> texts;
        std::string team;
        Text collection_text;  // If this is set, collections give it instead of a text that is not null.

        std::size_t index_for(const Viewer& viewer) const {
            return viewer.is_jury() ? 0 : team.empty() || team != viewer.team ? 1 : 2;
        }
        Text collection_text_for(const Viewer& viewer) const {
            const Text& text = texts[index_for(viewer)];
            return text && collection_text ? collection_text : text;
        }
    };
    // One line of the event feed. It is sent only to the viewers for whom the object has changed.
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
    void publish_submission(const ContestState& state, const Submission& submission);
    void publish_with_later_submissions(const ContestState& state, const Submission& submission);
    void publish_clarification(const ContestState& state, const Clarification& clarification);
    void publish_contest(const ContestState& state, bool with_submissions);
    void keep_only(const std::string& type, const std::set<std::string>& ids);
    std::string token_prefix(const Viewer& viewer) const;

    std::map<std::string, Collection> collections_;
    std::map<std::string, std::string> judgement_ids_;  // By submission.
    std::deque<Notification> notifications_;
    std::array<Changes, 2> changes_;
    Phases phases_;
    Time log_started_at_{};  // When the log was created or last restored.
    Time now_{};
    bool shows_scores_ = false;
    bool is_closed_ = false;
};

}  // namespace xorjudge::contest
