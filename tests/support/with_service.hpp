// A contest's service in this process, with a clock that the test moves and a database in a temporary folder.
#pragma once

#include <gmock/gmock.h>

#include "contest/server/service/shared_contest.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {

// The contest lasts five hours, and the last one is frozen. It has the problems "a" and "b", the language "c", and the
// teams "1", "2" and "3". The clock begins ten minutes before the start. Nothing is compiled or run: the test takes the
// jobs, and reports their verdicts.
class ServiceTest : public ::testing::Test {
protected:
    void SetUp() override {
        write_settings("start_time: 2026-03-28T10:00:00Z\nscoreboard_freeze_duration: 1:00:00\n");
        files.write("problems.yaml", "- {id: a, label: A}\n- {id: b, label: B}\n");
        files.write("accounts.yaml", R"(
- {username: jury, password: x, type: admin}
- {username: team1, password: x, type: team, team_id: 1}
- {username: team2, password: x, type: team, team_id: 2}
- {username: team3, password: x, type: team, team_id: 3}
)");
        restart();
    }

    void write_settings(const std::string& more) const {
        files.write("contest.yaml", "id: cup\nname: Cup\nduration: 5:00:00\n" + more);
    }
    void restart() {
        shared.reset();
        const auto steady = [this] { return Clock::time_point(elapsed.load()); };
        shared.emplace(files.path(), false, Clocks{.wall = [this] { return wall_time.load(); }, .steady = steady});
        apply_files();
    }
    // Like loading the contest, but the problems are made up. Only "a" has a sample.
    void apply_files() {
        const ContestConfig config = read_contest_config(files.path());
        LoadedProblems problems;
        for (const ProblemConfig& listed : config.problems) {
            const auto loaded = std::make_shared<LoadedProblem>();
            loaded->info = listed.problem;
            loaded->prepared.problem.limits.code = kib(1);
            if (listed.problem.id == "a") loaded->prepared.problem.cases.push_back({.kind = TestKind::sample});
            problems[listed.problem.id] = loaded;
        }
        shared->write()->apply_config(config, problems, {{"c", "C", {"c"}}});
    }

    void advance(Millis time) {
        wall_time = wall_time.load() + time;
        elapsed = elapsed.load() + time;
    }
    void go_to(Millis contest_time) { advance(start + contest_time - wall_time.load()); }

    static Viewer team(const std::string& id) { return {.role = Role::team, .username = "team" + id, .team = id}; }
    static SubmissionRequest request_for(const std::string& problem, const std::string& code,
                                         const std::string& key = {}) {
        return {.problem = problem,
                .language = "c",
                .files = {{"a.c", Content::from_string(code)}},
                .idempotency_key = key};
    }
    // With code that no earlier submission has.
    std::size_t submit(const std::string& from, const std::string& problem = "a") {
        return shared->write()->submit(team(from), request_for(problem, std::to_string(++programs)));
    }
    void jury_action(const std::string& action, const Json& request = Json::object()) {
        shared->write()->run_jury_action(jury, action, request);
    }

    std::optional<Job> take_job() {
        return shared->write()->take_job([](const auto&...) { return true; });
    }
    void report(const Job& job, Verdict verdict) {
        const JudgingResult result{
            .round = job.queue_entry.round, .verdict = verdict, .problem_version = job.problem->info.version()};
        shared->write()->report_result(job.queue_entry, {.result = result});
    }
    void judge_next(Verdict verdict) { report(take_job().value(), verdict); }

    ContestState state() { return shared->read()->state(); }
    // "team:solved/penalty" from the top, for the teams that have solved something.
    std::string scoreboard(bool for_jury) {
        const auto service = shared->read();
        const ScoreboardInput input = scoreboard_input(service->state(), for_jury, service->now());
        Strings rows;
        for (const ScoreboardRow& row : rank_teams(input)) {
            if (row.score == 0) continue;
            rows.push_back(input.teams[row.team].id + ":" + std::to_string(static_cast<int>(row.score)) + "/" +
                           std::to_string(row.penalty / Minutes(1)));
        }
        return join(rows, " ");
    }
    // The kind of the error, or nothing if the command succeeds.
    static std::optional<ErrorKind> error_from(const std::function<void()>& command) {
        try {
            command();
        } catch (const ContestError& error) {
            return error.kind;
        }
        return std::nullopt;
    }

    const Viewer jury{.role = Role::jury, .username = "jury"};
    const Time start = parse_time("2026-03-28T10:00Z");
    testing::TestFolder files;
    std::atomic<Time> wall_time = start - Minutes(10);
    std::atomic<Millis> elapsed = Millis(0);
    std::atomic<int> programs = 0;
    std::optional<SharedContest> shared;
};

}  // namespace xorjudge::contest
