#include <gmock/gmock.h>

#include <random>

#include "contest/server/page_scoreboard.hpp"
#include "contest/server/scoreboard_versions.hpp"
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

std::vector<nlohmann::json> rows_without_ranks(const Json& scoreboard) {
    std::vector<nlohmann::json> rows(scoreboard.at("rows").begin(), scoreboard.at("rows").end());
    for (nlohmann::json& row : rows) row.erase("rank");
    return rows;
}

Json response_since(const ScoreboardVersion& version, const std::string& tag) {
    return Json::parse(*version.respond({.query = {{"since", tag}}}).body);
}

// It also checks that the scoreboard changes only when may_change_public_scoreboard() or a new phase says so.
TEST(ScoreboardVersions, APageThatAppliesTheChangesHasTheWholeScoreboard) {
    testing::InMemoryContest cup;
    for (int i = 5; i <= 20; ++i)
        cup.record(TeamUpdated{{.id = std::to_string(i), .name = "T", .groups = {i % 2 == 0 ? "even" : "odd"}}});
    std::mt19937 random(1);
    auto version = std::make_unique<ScoreboardVersion>(scoreboard_input(cup.state, false, cup.now), nullptr);
    const Json first = response_since(*version, "unknown");
    std::string tag = first.at("tag");
    std::vector<nlohmann::json> rows = rows_without_ranks(first);
    const auto on_event = [&](const Event& event) {
        if (!may_change_public_scoreboard(cup.state, event)) return;
        version = std::make_unique<ScoreboardVersion>(scoreboard_input(cup.state, false, cup.now), version.get());
    };
    for (int minute = 200; minute < 270; ++minute) {
        const std::size_t id = cup.at(minute).submit(std::to_string(1 + random() % 20), random() % 2 == 0 ? "a" : "b");
        on_event(SubmissionReceived{});
        cup.judge(id, std::array{Verdict::AC, Verdict::WA, Verdict::JE}.at(random() % 3));
        on_event(SubmissionJudged{id});
        if (minute % 2 == 0) continue;
        const Json response = response_since(*version, tag);
        tag = response.at("tag");
        for (const Json& change : response.at("changes"))
            std::erase_if(
                rows, [&](const nlohmann::json& row) { return row.at("id") == text_member(change.at("row"), "id"); });
        for (const Json& change : response.at("changes"))
            rows.emplace(rows.begin() + change.at("place").get<int>(), change.at("row"));
        ASSERT_EQ(rows, rows_without_ranks(page_scoreboard_json(scoreboard_input(cup.state, false, cup.now))));
        EXPECT_EQ(response.at("frozen"), minute >= 240);
    }
    cup.record(TeamUpdated{{"1", "Renamed"}});
    on_event(TeamUpdated{});
    EXPECT_TRUE(response_since(*version, tag).contains("rows"));
}

}  // namespace
}  // namespace xorjudge::contest
