// A contest in memory, with a clock that the test moves.
#pragma once

#include "base/text.hpp"
#include "contest/clics/feed.hpp"
#include "contest/clics/objects.hpp"
#include "contest/model/commands.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::testing {

// It lasts five hours, and the last hour is frozen. It has problems a, b and c, and teams 1 to 4. The clock is at the
// start.
struct InMemoryContest {
    explicit InMemoryContest(const contest::SettingsChanged& change = {}) {
        using namespace std::chrono_literals;
        now -= 1h;
        record(contest::settings_difference(
            {},
            {.id = "cup", .name = "Cup", .formal_name = "Cup", .start = start, .duration = 5h, .freeze_duration = 1h}));
        record(change);
        record(contest::ProblemsChanged{{{"a", "a", "Problem a"}, {"b", "b", "Problem b"}, {"c", "c", "Problem c"}}});
        record(contest::LanguagesChanged{{{"c", "C", {"c"}}}});
        for (const char* id : {"1", "2", "3", "4"}) record(contest::TeamUpdated{{id, std::string("Team ") + id}});
        at(0);
    }

    static contest::SettingsChanged ranked_by(const char* ranking) {
        return {.ranking = &contest::find_ranking(ranking)};
    }
    static contest::SettingsChanged only_virtual() {
        return {.start = std::optional<contest::Time>(), .is_virtual = true};
    }
    static contest::Viewer team(const std::string& id) { return {contest::Role::team, "team" + id, id}; }

    void record(const contest::Event& event, const std::string& actor = {}) {
        state.check({event}, now);
        state.apply({event, now, actor});
        feed.on_event(state, {event, now, actor});
    }
    InMemoryContest& at(double minute) {
        now = start + contest::Millis(static_cast<std::int64_t>(minute * 60'000));
        record(contest::ClockTicked{});
        return *this;
    }
    void jury_action(const std::string& action, const xorjudge::Json& request = xorjudge::Json::object()) {
        for (const contest::Event& event : contest::decide_jury_action(state, action, request, now))
            record(event, "jury");
    }
    std::size_t submit(const std::string& from, const std::string& problem) {
        contest::SubmissionRequest request{problem, "c", {}, {{"a.c", Content::from_string("x")}}};
        record(contest::decide_submission(state, team(from), request, now));
        return state.submissions.back().id;
    }
    void judge(std::size_t id, Verdict verdict, int round = 1, const contest::SubtaskScores& subtasks = {}) {
        contest::JudgingResult result{round, verdict, 0, subtasks, false, now};
        if (const contest::ContestProblem* problem = state.find_problem(state.submission(id).problem)) {
            result.problem_version = problem->version();
            result.subtasks_digest = problem->subtasks_digest;
        }
        for (const auto& [name, score] : subtasks) result.score += score;
        record(contest::SubmissionJudged{id, result});
    }
    void submit_and_judge(const std::string& from, const std::string& problem, Verdict verdict,
                          const contest::SubtaskScores& subtasks = {}) {
        judge(submit(from, problem), verdict, 1, subtasks);
    }

    // Returns "team:score/penalty" for each team that has scored, from the top.
    static std::string summary(const contest::ScoreboardInput& input) {
        Strings rows;
        for (const contest::ScoreboardRow& row : contest::rank_teams(input)) {
            if (row.score > 0)
                rows.push_back(input.teams[row.team].id + ":" + std::to_string(static_cast<int>(row.score)) + "/" +
                               std::to_string(row.penalty / contest::Minutes(1)));
        }
        return join(rows, " ");
    }
    std::string scoreboard(bool for_jury = true) const {
        return summary(contest::scoreboard_input(state, for_jury, now));
    }
    std::string feed_lines(const contest::Viewer& viewer, contest::Feed::Cursor cursor = {}) const {
        return feed.read(cursor, viewer, SIZE_MAX);
    }

    contest::Time start = contest::parse_time("2026-03-28T10:00Z");
    contest::Time now = start;
    contest::ContestState state;
    contest::Feed feed;
};

}  // namespace xorjudge::testing
