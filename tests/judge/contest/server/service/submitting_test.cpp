// What a live contest accepts from teams: repeats, rate limits, sample runs and clarifications.
#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

class ServiceSubmitting : public ServiceTest {
protected:
    void SetUp() override {
        ServiceTest::SetUp();
        write_settings("start_time: 2026-03-28T10:00:00Z\nsubmissions_per_minute: 3\n");
        apply_files();
        go_to(1min);
    }
    std::size_t send(const std::string& code, const std::string& key = {}) {
        return shared->write()->submit(team("1"), request_for("a", code, key));
    }
    std::optional<ErrorKind> run_samples(const std::string& problem = "a") {
        return error_from([&] { shared->write()->start_sample_run(team("1"), request_for(problem, "x")); });
    }
};

TEST_F(ServiceSubmitting, TheSameCodeIsOneSubmissionForTenSeconds) {
    EXPECT_EQ(send("x"), 1);
    advance(10s);
    EXPECT_EQ(send("x"), 1);
    advance(1ms);
    EXPECT_EQ(send("x"), 2);
}

TEST_F(ServiceSubmitting, AKeyNamesOneSubmissionForEverAlsoAfterARestart) {
    EXPECT_EQ(send("x", "first"), 1);
    EXPECT_EQ(send("x", "second"), 1);
    advance(1h);
    restart();
    EXPECT_EQ(send("x", "first"), 1);
    EXPECT_EQ(send("x", "second"), 1);
    EXPECT_EQ(error_from([&] { send("y", "second"); }), ErrorKind::key_reused);
    EXPECT_EQ(shared->write()->submit(team("2"), request_for("a", "x", "first")), 2);
}

TEST_F(ServiceSubmitting, TheRateLimitIsForOneTeamAndComesBackEvenly) {
    for (const char* code : {"x", "y", "z"}) send(code, code);
    EXPECT_EQ(error_from([&] { submit("1"); }), ErrorKind::rate_limited);
    EXPECT_EQ(send("x", "x"), 1);  // Asking again for a lost reply is never limited.
    EXPECT_EQ(submit("2"), 4);
    wall_time = wall_time.load() + 1h;
    advance(19s);
    EXPECT_EQ(error_from([&] { submit("1"); }), ErrorKind::rate_limited);
    advance(1s);
    EXPECT_EQ(submit("1"), 5);
}

TEST_F(ServiceSubmitting, OnlySoManySubmissionsMayWaitOnOneProblem) {
    for (int i = 0; i < 6; ++i) {
        submit("1");
        advance(1min);
    }
    EXPECT_EQ(error_from([&] { submit("1"); }), ErrorKind::rate_limited);
    EXPECT_EQ(submit("1", "b"), 7);
    judge_next(Verdict::WA);
    EXPECT_EQ(submit("1"), 8);
}

TEST_F(ServiceSubmitting, CodeOverTheProblemsLimitIsRefusedAndUsesNoAllowance) {
    for (int i = 0; i < 5; ++i) EXPECT_EQ(error_from([&] { send(std::string(1025, 'x')); }), ErrorKind::too_large);
    EXPECT_EQ(send(std::string(1024, 'x')), 1);
}

TEST_F(ServiceSubmitting, ATeamHasOneSampleRunAtATimeAndItIsNotLogged) {
    const std::size_t events = state().event_count;
    EXPECT_EQ(run_samples("b"), ErrorKind::invalid);
    for (int i = 0; i < 3; ++i) {
        EXPECT_FALSE(run_samples());
        EXPECT_EQ(run_samples(), ErrorKind::rate_limited);
        const Job job = take_job().value();
        EXPECT_TRUE(job.queue_entry.is_sample_run());
        report(job, Verdict::WA);
        report(job, Verdict::AC);
        EXPECT_EQ(shared->read()->sample_runs().latest("1")->report.value().result.verdict, Verdict::WA);
    }
    EXPECT_EQ(run_samples(), ErrorKind::rate_limited);
    EXPECT_EQ(state().event_count, events);
    EXPECT_EQ(submit("1"), 1);  // Submissions have their own allowance.
}

TEST_F(ServiceSubmitting, ASampleRunOnARemovedProblemIsDropped) {
    EXPECT_FALSE(run_samples());
    submit("2");
    files.write("problems.yaml", "- {id: b, label: B}\n");
    apply_files();
    EXPECT_FALSE(take_job());
    EXPECT_EQ(shared->read()->sample_runs().latest("1"), nullptr);
    EXPECT_THAT(shared->read()->notifier().alerts().at("orphans"), ::testing::HasSubstr("no longer lists 'a'"));
}

TEST_F(ServiceSubmitting, ATeamMayAskTenQuestionsAMinuteAndTheJuryHasNoLimit) {
    const auto ask = [&](const Viewer& viewer, int number) {
        return shared->write()->post_clarification(viewer, {{"text", std::to_string(number)}});
    };
    for (int i = 1; i <= 10; ++i) EXPECT_EQ(ask(team("1"), i), i);
    EXPECT_EQ(ask(team("1"), 3), 3);
    EXPECT_EQ(error_from([&] { ask(team("1"), 11); }), ErrorKind::rate_limited);
    for (int i = 11; i <= 22; ++i) EXPECT_EQ(ask(jury, i), i);
}

TEST_F(ServiceSubmitting, ATeamThatTheJuryAddsCanSubmitAfterARestart) {
    EXPECT_EQ(error_from([&] { shared->write()->add_team(jury, {{"name", " "}}); }), ErrorKind::invalid);
    EXPECT_EQ(shared->write()->add_team(jury, {{"name", "First"}}), "late1");
    EXPECT_EQ(shared->write()->add_team(jury, {{"name", "Second"}}), "late2");
    restart();
    EXPECT_EQ(submit("late2"), 1);
}

TEST_F(ServiceSubmitting, ADeletedDatabaseRefusesSubmissionsAndLosesNone) {
    submit("1");
    for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(files / "contest.sqlite" += suffix);
    EXPECT_EQ(error_from([&] { submit("2"); }), ErrorKind::unavailable);
    EXPECT_TRUE(shared->read()->notifier().alerts().contains("database"));
    restart();
    EXPECT_EQ(submit("2"), 2);
}

}  // namespace
}  // namespace xorjudge::contest
