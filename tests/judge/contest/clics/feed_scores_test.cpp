// Scores under IOI rules, as a reader of the event feed such as icpctools works them out.
#include <gmock/gmock.h>
#include <random>
#include "contest/clics/feed_reader.hpp"
#include "tests/support/in_memory_contest.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

using testing::InMemoryContest;
using ScoresByCell = std::map<std::string, double>;  // by team and problem, such as "1a"

// A problem gives the best score among the team's judgements whose type is "solved".
ScoresByCell best_solved_scores(const std::string& events) {
    std::map<std::string, std::map<std::string, Json>> objects;
    for (const std::string& line : split(trimmed(events), '\n')) {
        const Json event = parse_json(line);
        objects[event.at("type")][text_member(event, "id")] = event.at("data");
    }
    ScoresByCell scores;
    for (const auto& [id, judgement] : objects["judgements"]) {
        if (judgement.is_null() || objects["judgement-types"][judgement.at("judgement_type_id")].at("solved") != true)
            continue;
        const Json& submission = objects["submissions"][judgement.at("submission_id")];
        double& best = scores[text_member(submission, "team_id") + text_member(submission, "problem_id")];
        best = std::max(best, judgement.at("score").get<double>());
    }
    return scores;
}

ScoresByCell true_scores(const ScoreboardInput& input) {
    ScoresByCell scores;
    for (const ScoreboardRow& row : rank_teams(input)) {
        for (std::size_t i = 0; i < input.problems.size(); ++i) {
            if (row.cells[i].score > 0) scores[input.teams[row.team].id + input.problems[i].id] = row.cells[i].score;
        }
    }
    return scores;
}

TEST(FeedScores, PartialResultsAddUpInTheFeedAndStayAsTheyAreInTheCollection) {
    InMemoryContest cup(InMemoryContest::ranked_by("ioi"));
    cup.at(10).submit_and_judge("1", "a", Verdict::WA, {{"x", 30}, {"y", 0}});
    cup.at(20).submit_and_judge("1", "a", Verdict::TLE, {{"x", 0}, {"y", 45}});
    cup.at(30).submit_and_judge("2", "a", Verdict::WA, {{"x", 0}, {"y", 0}});
    EXPECT_EQ(best_solved_scores(cup.feed_lines({})), (ScoresByCell{{"1a", 75}}));
    const Json second = parse_json(*cup.feed.find_judgement("2", {}));
    EXPECT_EQ(second.at("judgement_type_id"), "TLE");
    EXPECT_EQ(second.at("score"), 45);
}

TEST(FeedScores, TheyAreTheScoreboardsWhateverIsJudgedLateOrIgnored) {
    const testing::TestFolder files;
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        InMemoryContest cup(InMemoryContest::ranked_by(seed < 4 ? "ioi" : "ioi-best-submission"));
        std::vector<std::size_t> ids;
        for (int minute = 5; minute < 300; minute += 10)
            ids.push_back(cup.at(minute).submit(std::to_string(1 + random() % 3), random() % 2 == 0 ? "a" : "b"));
        std::ranges::shuffle(ids, random);
        for (const std::size_t id : ids) {
            cup.judge(id, Verdict::WA, 1, {{"x", random() % 40}, {"y", random() % 40}, {"z", random() % 20}});
            if (random() % 5 == 0) cup.jury_action("ignore", {{"submission", std::to_string(id)}, {"on", true}});
        }
        for (const bool for_jury : {false, true}) {
            const std::string events = cup.feed_lines(for_jury ? jury_viewer() : Viewer{});
            const ScoreboardInput input = scoreboard_input(cup.state, for_jury, cup.now);
            EXPECT_EQ(best_solved_scores(events), true_scores(input)) << seed;
            EXPECT_EQ(Json::parse(clics_scoreboard_text(read_feed(files.write("feed", events)))).at("rows"),
                      Json::parse(clics_scoreboard_text(input)).at("rows"));
        }
    }
}

}  // namespace
}  // namespace xorjudge::contest
