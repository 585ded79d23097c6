// Fills the log of a benchmark's contest with judged submissions.
#pragma once

#include <random>

#include "base/hash.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/storage/event_format.hpp"
#include "contest/storage/event_store.hpp"
#include "tests/benchmarks/benchmark_contest.hpp"

namespace xorjudge::testing {

// They are 140 ms apart, from the start on. This uses one transaction, since a commit for each would take minutes.
inline void store_submissions(const BenchmarkContest& cup, std::size_t count) {
    const contest::ContestState state = contest::read_snapshot(cup.files / "cup", false).state;
    Database database = contest::open_database(cup.files / "cup");
    const auto log = [&](const contest::Event& event, contest::Time time) {
        const auto [kind, data] = contest::to_stored(event);
        database.query("INSERT INTO log (kind, data, time, actor) VALUES (?, ?, ?, '')",
                       {kind, dump_json(data), contest::to_stored(time)});
    };
    Json cases;
    for (int i = 0; i < 20; ++i)
        cases.push_back(
            {{"name", fmt::format("secret/{}", i)}, {"verdict", "AC"}, {"cpu_ms", 1}, {"memory_kib", 4000}});
    const std::string report = dump_json({{"message", ""}, {"cases", cases}});
    std::mt19937 random(1);
    database.transaction([&] {
        for (std::size_t id = 1; id <= count; ++id) {
            const contest::Time time = cup.start + contest::Millis(140 * id);
            const contest::ContestProblem& problem = state.problems[random() % state.problems.size()];
            const std::string digest = compute_digest(std::to_string(id)).substr(0, 32);
            log(contest::SubmissionReceived{.team = fmt::format("t{}", random() % state.teams.size()),
                                            .problem = problem.id,
                                            .language = "cpp",
                                            .digest = digest,
                                            .key = digest},
                time);
            const bool is_accepted = random() % 3 == 0;
            log(contest::SubmissionJudged{id,
                                          {.round = 1,
                                           .verdict = is_accepted ? Verdict::AC : Verdict::WA,
                                           .score = is_accepted ? 100.0 : 0.0,
                                           .started = time,
                                           .problem_version = problem.version(),
                                           .subtasks_digest = problem.subtasks_digest}},
                time);
            const auto row = static_cast<std::int64_t>(id);
            database.query("INSERT INTO sources VALUES (?, 'a.cpp', CAST(? AS BLOB))",
                           {row, correct_program + std::string(2000, ' ')});
            database.query("INSERT INTO reports VALUES (?, 1, ?)", {row, report});
        }
    });
}

}  // namespace xorjudge::testing
