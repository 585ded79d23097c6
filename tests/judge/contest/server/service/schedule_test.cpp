// The start, the freeze and the end of a live contest, virtual contests, and restarts.
#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

using ServiceSchedule = ServiceTest;

TEST_F(ServiceSchedule, NothingIsAcceptedUntilTheMomentOfTheStart) {
    go_to(-1ms);
    EXPECT_EQ(error_from([&] { submit("1"); }), ErrorKind::forbidden);
    EXPECT_EQ(error_from([&] { shared->write()->start_sample_run(team("1"), request_for("a", "x")); }),
              ErrorKind::forbidden);
    const Json balloon{{"team", "1"}, {"problem", "a"}, {"on", true}};
    EXPECT_EQ(error_from([&] {
                  shared->write()->set_balloon({Role::staff, "runner"}, balloon);
              }),
              ErrorKind::forbidden);
    go_to(0ms);
    EXPECT_EQ(submit("1"), 1);
}

TEST_F(ServiceSchedule, AReaderSeesTheStartWithoutAnyWrite) {
    EXPECT_TRUE(shared->read_feed().feed.objects("problems", {}).empty());
    const std::size_t version = shared->read()->notifier().public_version();
    const std::size_t events = state().event_count;
    go_to(0ms);
    EXPECT_EQ(shared->read_feed().feed.objects("problems", {}).size(), 2);
    EXPECT_GT(shared->read()->notifier().public_version(), version);
    advance(1min);
    EXPECT_EQ(state().event_count, events + 1);
}

TEST_F(ServiceSchedule, TheFreezeGoesByTheTimeOfSubmissionAndTellsNobodyElse) {
    go_to(4h - 1ms);
    submit("1");
    go_to(4h);
    submit("2");
    judge_next(Verdict::AC);
    const auto versions_for = [&](const Viewer& viewer) {
        const auto service = shared->read();
        return std::tuple(service->notifier().public_version(), service->notifier().version_for(viewer),
                          service->notifier().scoreboard_version());
    };
    const auto rival = versions_for(team("3"));
    const auto own = versions_for(team("2"));
    judge_next(Verdict::AC);
    EXPECT_EQ(versions_for(team("3")), rival);
    EXPECT_NE(versions_for(team("2")), own);
    EXPECT_EQ(scoreboard(false), "1:1/239");
    EXPECT_EQ(scoreboard(true), "1:1/239 2:1/240");
    go_to(5h);
    jury_action("thaw");
    EXPECT_EQ(scoreboard(false), "1:1/239 2:1/240");
}

TEST_F(ServiceSchedule, AResultAfterTheEndCountsButASubmissionAfterTheEndDoesNot) {
    go_to(5h - 1ms);
    submit("1");
    go_to(5h);
    submit("2");
    EXPECT_EQ(error_from([&] { jury_action("finalize"); }), ErrorKind::forbidden);
    advance(1h);
    judge_next(Verdict::AC);
    judge_next(Verdict::AC);
    jury_action("finalize");
    EXPECT_EQ(scoreboard(false), "1:1/299");
}

TEST_F(ServiceSchedule, AnExtensionCountsLateSubmissionsOnlyIfTheJurySaysSo) {
    go_to(5h + 1min);
    submit("1");
    judge_next(Verdict::AC);
    jury_action("extend", {{"by", "30m"}});
    EXPECT_EQ(scoreboard(true), "");
    jury_action("count-late");
    EXPECT_EQ(scoreboard(true), "1:1/301");
}

TEST_F(ServiceSchedule, ShorteningTheContestMustBeConfirmed) {
    go_to(1h);
    EXPECT_EQ(error_from([&] { jury_action("extend", {{"by", "-1h"}}); }), ErrorKind::conflict);
    EXPECT_EQ(state().rules.duration, 5h);
    jury_action("extend", {{"by", "-1h"}, {"previewed_duration", Millis(5h).count()}});
    EXPECT_EQ(state().rules.duration, 4h);
}

TEST_F(ServiceSchedule, TheApiMovesTheStartOnlyEarlyAndThawsOnlyAfterTheEnd) {
    const auto patch = [&](const char* key, Time time) {
        return error_from([&] {
            shared->write()->patch_contest(jury, {{"id", "cup"}, {key, format_clics_time(time, "")}});
        });
    };
    EXPECT_EQ(patch("start_time", wall_time.load() + 29s), ErrorKind::forbidden);
    EXPECT_FALSE(patch("start_time", start + 1min));
    go_to(31s);
    EXPECT_EQ(patch("start_time", start + 1h), ErrorKind::forbidden);
    go_to(5h);
    EXPECT_EQ(patch("scoreboard_thaw_time", start), ErrorKind::forbidden);
    go_to(6h);
    EXPECT_EQ(patch("scoreboard_thaw_time", start + 7h), ErrorKind::forbidden);
    EXPECT_FALSE(patch("scoreboard_thaw_time", start + 6h));
}

TEST_F(ServiceSchedule, AClockThatIsSetBackDoesNotReorderSubmissions) {
    go_to(20min);
    submit("1");
    wall_time = start - 1h;
    const std::size_t id = submit("2");
    EXPECT_EQ(state().submission(id).time, start + 20min);
}

TEST_F(ServiceSchedule, AVirtualContestStartsAfterTheRealOneAndChangesNoRealResult) {
    write_settings("start_time: 2026-03-28T10:00:00Z\nvirtual: true\n");
    apply_files();
    const auto start_virtual = [&](const char* id) {
        return error_from([&] { shared->write()->start_virtual_contest(team(id)); });
    };
    const auto is_running = [&] {
        const auto service = shared->write();
        return is_in_virtual_contest(service->state(), team("2"), service->now());
    };
    go_to(30min);
    submit("1");
    judge_next(Verdict::AC);
    EXPECT_EQ(start_virtual("2"), ErrorKind::forbidden);
    go_to(24h);
    EXPECT_EQ(start_virtual("1"), ErrorKind::forbidden);
    EXPECT_FALSE(start_virtual("2"));
    EXPECT_EQ(start_virtual("2"), ErrorKind::forbidden);

    advance(5h - 1ms);
    const std::size_t in_time = submit("2");
    restart();
    EXPECT_TRUE(is_running());
    advance(1ms);
    const std::size_t too_late = submit("2", "b");
    EXPECT_FALSE(is_running());
    judge_next(Verdict::AC);
    const ContestState after = state();
    EXPECT_EQ(after.participation(after.submission(in_time)), Participation::virtual_contest);
    EXPECT_EQ(after.participation(after.submission(too_late)), Participation::practice);
    EXPECT_EQ(scoreboard(true), "1:1/30");
}

TEST_F(ServiceSchedule, ARestartKeepsTheResultsAndTheFeedAndQueuesTheRestAgain) {
    go_to(10min);
    submit("1");
    judge_next(Verdict::AC);
    shared->write()->submit(team("2"), request_for("b", "being judged"));
    ASSERT_TRUE(take_job());
    jury_action("extend", {{"by", "1h"}});
    const auto whole_feed = [&] {
        Feed::Cursor cursor;
        return shared->read_feed().feed.read(cursor, jury, SIZE_MAX);
    };
    const std::string feed = whole_feed();
    restart();
    EXPECT_EQ(whole_feed(), feed);
    EXPECT_EQ(state().rules.duration, 6h);
    const Job job = take_job().value();
    EXPECT_EQ(job.request.source.files.at(0).content.text(), "being judged");
    EXPECT_FALSE(take_job());
    report(job, Verdict::AC);
    EXPECT_EQ(scoreboard(false), "1:1/10 2:1/10");
}

}  // namespace
}  // namespace xorjudge::contest
