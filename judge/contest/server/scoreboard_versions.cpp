#include "contest/server/scoreboard_versions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "contest/server/page_scoreboard.hpp"

namespace xorjudge::contest {
namespace {

bool has_same_layout(const ScoreboardInput& left, const ScoreboardInput& right) {
    return left.teams == right.teams && left.problems == right.problems && left.rules.ranking == right.rules.ranking &&
           left.rules.guest_groups == right.rules.guest_groups;
}

bool has_same_results(const ScoreboardRow& left, const ScoreboardRow& right) {
    return left.cells == right.cells && left.penalty == right.penalty && left.gains == right.gains;
}

// Puts more members in front of those of a JSON object that is not empty.
std::string with_members(const std::string& members, std::string_view object) {
    return fmt::format("{{{},{}", members, object.substr(1));
}

}  // namespace

ScoreboardVersion::ScoreboardVersion(ScoreboardInput input, const ScoreboardVersion* previous)
    : input_(std::move(input)) {
    std::vector<ScoreboardRow> ranked = rank_teams(input_);
    keep_charted_gains(input_, ranked);
    std::vector<Attempt>().swap(input_.attempts);
    const bool continues = previous != nullptr && has_same_layout(input_, previous->input_);
    series_ = continues ? previous->series_ : random_token().substr(0, 12);
    const std::size_t next_revision = continues ? previous->revision_ + 1 : 0;
    std::vector<std::size_t> earlier_places(ranked.size());  // By team.
    if (continues) {
        revision_ =
            input_.phases.is_frozen() == previous->input_.phases.is_frozen() ? previous->revision_ : next_revision;
        for (std::size_t place = 0; place < ranked.size(); ++place)
            earlier_places[previous->rows_[place].row.team] = place;
    }
    rows_.reserve(ranked.size());
    for (ScoreboardRow& row : ranked) {
        const std::size_t old_place = earlier_places[row.team];
        const Row* old = continues ? &previous->rows_[old_place] : nullptr;
        const bool is_same = old != nullptr && has_same_results(old->row, row);
        if (!is_same) revision_ = next_revision;
        std::string json = is_same ? old->json : dump_json(page_row_json(input_, row));
        rows_.push_back({.row = std::move(row), .json = std::move(json)});
        row_revisions_.push_back(is_same ? previous->row_revisions_[old_place] : next_revision);
    }
    whole_.emplace("application/json", whole_json());
}

std::string ScoreboardVersion::whole_json() const {
    Strings rows;
    for (const Row& row : rows_) rows.push_back(with_members(fmt::format(R"("rank":{})", row.row.rank), row.json));
    return with_members(fmt::format(R"("tag":"{}","rows":[{}])", tag(), join(rows, ",")),
                        dump_json(page_heading_json(input_)));
}

std::string ScoreboardVersion::changes_json(std::size_t since) const {
    Strings changes;
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        if (row_revisions_[place] > since)
            changes.push_back(fmt::format(R"({{"place":{},"row":{}}})", place, rows_[place].json));
    }
    return fmt::format(R"({{"tag":"{}","frozen":{},"changes":[{}]}})", tag(), input_.phases.is_frozen(),
                       join(changes, ","));
}

const http::CachedBody* ScoreboardVersion::find_changes(const std::string& since_tag) const {
    // These bound the work and the memory that requests with made-up tags can cause.
    constexpr std::size_t max_revisions_behind = 30;
    const std::size_t max_changed_rows = 10 + rows_.size() / 4;
    const Strings parts = split(since_tag, '-');
    const auto since = static_cast<std::size_t>(parse_integer(parts.back()).value_or(-1));
    if (parts.front() != series_ || since > revision_ || revision_ - since > max_revisions_behind) return nullptr;
    const std::lock_guard lock(changes_->mutex);
    if (const auto found = changes_->bodies.find(since); found != changes_->bodies.end()) return &found->second;
    if (std::cmp_greater(std::ranges::count_if(row_revisions_, [&](std::size_t revision) { return revision > since; }),
                         max_changed_rows))
        return nullptr;
    return &changes_->bodies.try_emplace(since, "application/json", changes_json(since)).first->second;
}

http::Response ScoreboardVersion::respond(const http::Request& request) const {
    const auto since = request.query.find("since");
    const http::CachedBody* changes = since != request.query.end() ? find_changes(since->second) : nullptr;
    return (changes != nullptr ? *changes : whole_.value()).respond(request);
}

}  // namespace xorjudge::contest
