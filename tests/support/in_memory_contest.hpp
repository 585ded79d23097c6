// A contest played out in memory, on a clock that the test moves.
#pragma once

#include "base/text.hpp"
#include "contest/clics/feed.hpp"
#include "contest/clics/objects.hpp"
#include "contest/model/commands.hpp"

namespace xorjudge::testing {

// Five hours with the last frozen, problems a, b and c, and teams 1 to 4. The clock is at the start.
struct InMemoryContest {
    explicit InMemoryContest(const xorjudge::Json& settings = xorjudge::Json::object()) {
        xorjudge::Json all{{"id", "cup"},
                           {"name", "Cup"},
                           {"formal_name", "Cup"},
                           {"zone", ""},
                           {"start", to_stored(start)},
                           {"duration", 18'000'000},
                           {"freeze", 3'600'000},
                           {"penalty", 1'200'000},
                           {"scoring", false},
                           {"virtual", false}};
        all.update(settings);
        now -= std::chrono::hours(1);
        record({"settings", all});
        xorjudge::Json problems;
        for (const char* id : {"a", "b", "c"})
            problems.push_back(to_stored(contest::ContestProblem{id, id, std::string("Problem ") + id}));
        record({"problems", {{"list", problems}}});
        record({"languages", {{"list", {{{"id", "c"}, {"name", "C"}, {"extensions", {"c"}}}}}}});
        for (const char* id : {"1", "2", "3", "4"}) record(contest::team_event({{id, std::string("Team ") + id}}));
        at(0);
    }

    static std::int64_t to_stored(contest::Time time) { return contest::to_stored(time); }
    static xorjudge::Json to_stored(const contest::ContestProblem& problem) { return contest::to_stored(problem); }
    static contest::Viewer team(const std::string& id) { return {contest::Role::team, "team" + id, id}; }

    void record(contest::Event event, const std::string& actor = {}) {
        event.time = now;
        event.actor = actor;
        state.apply(event);
        feed.on_event(state, event);
    }
    InMemoryContest& at(double minute) {
        now = start + contest::Millis(static_cast<std::int64_t>(minute * 60'000));
        record({"clock"});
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
    void judge(std::size_t id, Verdict verdict, int round = 1, const contest::Subtasks& subtasks = {}) {
        contest::JudgingResult result{round, verdict, 0, subtasks, false, now};
        if (const contest::ContestProblem* problem = state.find_problem(state.submission(id).problem)) {
            result.problem_version = problem->version();
            result.subtasks_digest = problem->subtasks_digest;
        }
        for (const auto& [name, score] : subtasks) result.score += score;
        xorjudge::Json data = contest::to_stored(result);
        data["submission"] = id;
        record({"result", data});
    }
    void submit_and_judge(const std::string& from, const std::string& problem, Verdict verdict,
                          const contest::Subtasks& subtasks = {}) {
        judge(submit(from, problem), verdict, 1, subtasks);
    }

    // "team:score/penalty" from the top, for those that have scored.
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
