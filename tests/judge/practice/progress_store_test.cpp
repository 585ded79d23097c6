#include "practice/progress_store.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "practice/calendar.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

void note_verdict(Journal& journal, Verdict verdict, std::optional<double> score, int cpu_ms) {
    const Prepared prepared{{.groups = {{.name = "sample"}, {.name = "secret", .max_score = 100}}}};
    journal.note_attempt(
        "p", {prepared,
              {},
              Source(),
              Language(),
              nullptr,
              {.verdict = verdict, .cases = {CaseResult{.cpu = std::chrono::milliseconds(cpu_ms)}}, .score = score}});
}

TEST(Journal, AProblemIsSolvedOnlyWithEveryPointAndStaysSo) {
    const Workspace files;
    Journal journal(files.path());
    note_verdict(journal, Verdict::AC, 60, 1);
    EXPECT_FALSE(journal.standings()["p"].solved);
    note_verdict(journal, Verdict::AC, 100, 30);
    note_verdict(journal, Verdict::AC, 100, 20);
    note_verdict(journal, Verdict::WA, 0, 2);
    const Standing standing = journal.standings()["p"];
    EXPECT_TRUE(standing.solved);
    EXPECT_EQ(standing.attempts, 4);
    EXPECT_EQ(standing.best_time, std::chrono::milliseconds(20));
    EXPECT_EQ(standing.best_score, 100);
}

TEST(Journal, LosesNothingWhenSeveralBeginAtOnce) {
    const Workspace files;
    std::vector<std::jthread> terminals(4);
    for (std::jthread& terminal : terminals) {
        terminal = std::jthread([&] {
            for (int i = 0; i < 5; ++i) {
                Journal journal(files.path());
                note_verdict(journal, Verdict::WA, {}, 1);
                journal.reveal_hint("p", 100);
            }
        });
    }
    terminals.clear();
    const Standing standing = Journal(files.path()).standings()["p"];
    EXPECT_EQ(standing.attempts, 20);
    EXPECT_EQ(standing.hints_seen, 20);
}

TEST(Database, MigratesAnOlderFileAndLeavesANewerOneAlone) {
    const Workspace files;
    const Words steps{"CREATE TABLE t (a); INSERT INTO t VALUES ('kept')", "ALTER TABLE t ADD b DEFAULT 2"};
    Database(files / "db", {steps[0]}).query("INSERT INTO t VALUES (?)", {"'; DROP TABLE t; --"});
    EXPECT_THROW(Database(files / "db", {steps[0], steps[1] + "; NONSENSE"}), Fault);
    EXPECT_EQ(Database(files / "db", steps).query("SELECT * FROM t"),
              (std::vector<Row>{{"kept", 2}, {"'; DROP TABLE t; --", 2}}));
    const std::string bytes = read_file(files / "db");
    EXPECT_THROW(Database(files / "db", {steps[0]}), UsageError);
    EXPECT_EQ(read_file(files / "db"), bytes);
}

TEST(Calendar, PutsEachDayUnderItsWeekAndBesideItsWeekday) {
    const std::chrono::sys_days wednesday = std::chrono::year(2024) / 3 / 6;
    const Words rows = split(
        calendar_text({{"2024-02-29", 1}, {"2024-03-06", 30}, {"2020-01-01", 9}}, wednesday, {.width = 30}), '\n');
    EXPECT_EQ(rows.at(0), "      Jan       Feb     Mar");
    EXPECT_EQ(rows.at(3), "  Wed · · · · · · · · · █");
    EXPECT_EQ(rows.at(4), "      · · · · · · · · ░");
}

}  // namespace
}  // namespace xorjudge::testing
