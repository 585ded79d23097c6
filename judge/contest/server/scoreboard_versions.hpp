// The scoreboard of the pages, in a form from which a page can get only the rows that have changed.
#pragma once

#include <mutex>

#include "contest/model/scoreboard.hpp"
#include "http/cached_body.hpp"

namespace xorjudge::contest {

// One version of a scoreboard. Any thread may read it.
//
// Thousands of pages cannot each fetch thousands of rows after every verdict. So each response has a tag, and a page
// that sends its tag back as `since` gets the rows that have changed after that version, with their new places. The
// other rows keep their order, and the page works out the ranks.
class ScoreboardVersion {
public:
    // `previous` may be null.
    ScoreboardVersion(ScoreboardInput input, const ScoreboardVersion* previous);

    http::Response respond(const http::Request& request) const;

private:
    struct Row {
        ScoreboardRow row;
        std::string json;  // Without the rank.
    };

    std::string tag() const { return series_ + "-" + std::to_string(revision_); }
    std::string whole_json() const;
    std::string changes_json(std::size_t since) const;
    // Null if the tag is unknown or too old.
    const http::CachedBody* find_changes(const std::string& since_tag) const;

    ScoreboardInput input_;  // Without its attempts.
    std::string series_;     // Random. Versions with the same series have the same teams, problems and rules.
    std::size_t revision_ = 0;
    std::vector<Row> rows_;                   // From the top.
    std::vector<std::size_t> row_revisions_;  // When each row last changed.
    std::optional<http::CachedBody> whole_;

    // The changes since each earlier revision, once a page has asked for them.
    struct Changes {
        std::mutex mutex;
        std::map<std::size_t, http::CachedBody> bodies;
    };
    std::unique_ptr<Changes> changes_ = std::make_unique<Changes>();
};

}  // namespace xorjudge::contest
