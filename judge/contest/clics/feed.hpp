// The CLICS event feed, and the API's collections of objects.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <unordered_map>

#include "base/json.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

// The CLICS objects as each viewer may see them, and every change to them in order. The collections and the event
// feed both come from here, so they differ only as clics_cumulative_judgement() describes. It has no lock of its own.
//
// A token counts only the lines that its reader was sent, so that no gap reveals that something is hidden. The feed
// follows from the log alone, so tokens stay valid after a restart. Restoring a backup makes them invalid.
//
// There are too many runs to keep. So the lines for the runs of a judgement are made while the jury reads, from the
// stored report. They follow the judgement's line, and have its token with ".1", ".2" and so on.
class Feed {
public:
    Feed() = default;
    // A copy would point into the original.
    Feed(Feed&&) = default;

    using Text = std::shared_ptr<const std::string>;
    // A reader's place in the event feed.
    struct Cursor {
        std::size_t position = 0;
        std::size_t sent = 0;
        std::optional<std::size_t> runs_sent;  // Set if runs of the last line may still have to be sent.
    };
    // Returns the report of a submission's judging.
    using ReportReader = std::function<Json(std::size_t submission, int round)>;
    // The runs of a judgement that the feed has given. They have only their ids if the judgement has only its id.
    static std::vector<Json> runs_of(const Json& judgement, const ReportReader& read_report);

    // Call this just after the event has been applied to `state`.
    void on_event(const ContestState& state, const LoggedEvent& logged);

    // Objects are listed in the order in which they were created. The id of `contest` and of `state` is empty.
    std::vector<Text> objects(const std::string& type, const Viewer& viewer) const;
    Text object(const std::string& type, const std::string& id, const Viewer& viewer) const;
    Text find_judgement(const std::string& submission, const Viewer& viewer) const;

    // Returns nothing if the token is not one of this viewer's.
    std::optional<Cursor> cursor_after(std::string_view token, const Viewer& viewer) const;
    // Returns whole lines, until they have `min_bytes`. Returns nothing once the cursor is at the end. Without
    // `read_report`, there are no runs.
    std::string read(Cursor& cursor, const Viewer& viewer, std::size_t min_bytes,
                     const ReportReader& read_report = {}) const;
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
    // One version of an object, and its line of the event feed. The line is sent only to the viewers for whom the
    // object has changed.
    struct Notification {
        const std::string* type = nullptr;
        std::string id;
        Views views;
        std::array<bool, 3> has_changed{};
    };
    struct Collection {
        std::vector<const Notification*> objects;  // The newest version of each.
        std::unordered_map<std::string_view, std::size_t> index_by_id;
    };

    void publish(const std::string& type, const std::string& id, Views views);
    void publish_to_all(const std::string& type, const Json& object);
    void publish_team(const ContestState& state, const Team& team);
    // A new result does not change the submission's own object, which is then not made again.
    enum class Changed { result, anything };
    void publish_submission(const ContestState& state, const Submission& submission,
                            Changed changed = Changed::anything);
    void publish_with_later_submissions(const ContestState& state, const Submission& submission, Changed changed);
    void publish_clarification(const ContestState& state, const Clarification& clarification);
    // It publishes again the submissions that were sent at or after `submissions_since`.
    void publish_contest(const ContestState& state, Time submissions_since);
    void publish_awards(const ContestState& state);
    std::string remaining_runs(Cursor& cursor, const Viewer& viewer, const ReportReader& read_report) const;
    void keep_only(const std::string& type, const std::set<std::string>& ids);
    std::string token_prefix(const Viewer& viewer) const;

    std::map<std::string, Collection> collections_;
    std::unordered_map<std::string, std::string> judgement_ids_;  // By submission.
    std::deque<Notification> notifications_;
    std::deque<Notification> without_line_;  // Such as the versions from after the event feed has ended.
    std::array<Changes, 2> changes_;
    std::set<std::string> problem_ids_;
    Phases phases_;
    Time log_started_at_{};  // When the log was created or last restored.
    Time now_{};
    bool shows_scores_ = false;
    bool is_closed_ = false;
};

}  // namespace xorjudge::contest
