// How a live contest gives out jobs and takes their results, also from many threads.
#include <thread>

#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

class ServiceJudging : public ServiceTest {
protected:
    void SetUp() override {
        ServiceTest::SetUp();
        go_to(10min);
    }
    Verdict verdict_on(std::size_t id) { return state().submission(id).result.value().verdict; }
};

TEST_F(ServiceJudging, TeamsTakeTurnsAndARequeuedJobGoesFirst) {
    for (const char* id : {"1", "1", "2", "3"}) submit(id);
    const Job first = take_job().value();
    EXPECT_EQ(take_job().value().queue_entry.submission, 3);
    shared->write()->requeue(first.queue_entry);
    shared->write()->requeue(first.queue_entry);
    EXPECT_EQ(take_job().value().queue_entry.submission, 1);
    EXPECT_EQ(take_job().value().queue_entry.submission, 4);
    EXPECT_FALSE(take_job());
    report(first, Verdict::WA);
    EXPECT_EQ(take_job().value().queue_entry.submission, 2);
}

TEST_F(ServiceJudging, OnlyTheFirstResultCountsAndARepeatedOneFreesNoTurn) {
    for (int i = 0; i < 3; ++i) submit("1");
    const Job first = take_job().value();
    report(first, Verdict::WA);
    ASSERT_TRUE(take_job());
    report(first, Verdict::AC);
    EXPECT_EQ(verdict_on(1), Verdict::WA);
    EXPECT_FALSE(take_job());
}

TEST_F(ServiceJudging, ARejudgingChangesNothingUntilItIsAppliedAlsoAfterARestart) {
    submit("1");
    judge_next(Verdict::AC);
    jury_action("rejudge", {{"problem", "a"}});
    EXPECT_EQ(error_from([&] { jury_action("apply-rejudge"); }), ErrorKind::forbidden);
    restart();
    const Job job = take_job().value();
    EXPECT_TRUE(job.queue_entry.is_rejudge());
    report(job, Verdict::WA);
    EXPECT_EQ(scoreboard(true), "1:1/10");
    jury_action("apply-rejudge");
    EXPECT_EQ(verdict_on(1), Verdict::WA);
    EXPECT_EQ(scoreboard(true), "");
}

TEST_F(ServiceJudging, AResultFromBeforeARejudgingIsDropped) {
    submit("1");
    const Job old = take_job().value();
    jury_action("rejudge", {{"problem", "a"}});
    report(old, Verdict::AC);
    EXPECT_FALSE(state().submission(1).result);
    judge_next(Verdict::WA);
    EXPECT_EQ(verdict_on(1), Verdict::WA);
}

TEST_F(ServiceJudging, AResultOfACancelledRejudgingIsDropped) {
    for (const char* id : {"1", "2"}) {
        submit(id);
        judge_next(Verdict::AC);
    }
    jury_action("rejudge", {{"problem", "a"}});
    const Job job = take_job().value();
    jury_action("cancel-rejudge");
    report(job, Verdict::WA);
    EXPECT_FALSE(take_job());
    EXPECT_FALSE(state().submission(1).proposed);
    EXPECT_EQ(scoreboard(true), "1:1/10 2:1/10");
}

TEST_F(ServiceJudging, APausedProblemWaitsAndDoesNotBlockItsTeam) {
    jury_action("pause", {{"problem", "a"}, {"on", true}});
    submit("1", "a");
    submit("1", "b");
    judge_next(Verdict::AC);
    EXPECT_EQ(verdict_on(2), Verdict::AC);
    EXPECT_FALSE(take_job());
    jury_action("pause", {{"problem", "a"}, {"on", false}});
    EXPECT_TRUE(take_job());
}

TEST_F(ServiceJudging, ASubmissionWaitsForOneSecondOfAReloadAndARejudgeForAllOfIt) {
    submit("1");
    judge_next(Verdict::AC);
    shared->write()->request_reload(jury);
    jury_action("rejudge", {{"problem", "a"}});
    submit("2");
    EXPECT_FALSE(take_job());
    advance(1s);
    EXPECT_EQ(take_job().value().queue_entry.submission, 2);
    EXPECT_FALSE(take_job());
    shared->write()->finish_reload(1, {"a mistake"});
    EXPECT_THAT(shared->read()->notifier().alerts().at("reload"), ::testing::HasSubstr("a mistake"));
    EXPECT_EQ(take_job().value().queue_entry.submission, 1);
}

TEST_F(ServiceJudging, ReadersShareTheLock) {
    const auto held = shared->read();
    std::jthread([&] { EXPECT_EQ(state().teams.size(), 3); }).join();
}

TEST_F(ServiceJudging, ManyThreadsSubmitJudgeAndReadAtOnce) {
    constexpr std::size_t per_team = 5;
    std::atomic<std::size_t> judged = 0;
    const auto judge_all = [&] {
        for (std::size_t seen = 0; judged < 3 * per_team; seen = shared->wait_for_change(seen, 10ms)) {
            const std::optional<Job> job = take_job();
            if (!job) continue;
            report(*job, Verdict::WA);
            ++judged;
        }
    };
    const auto read_all = [&] {
        while (judged < 3 * per_team) {
            const auto service = shared->read();
            for (const Submission& sent : service->state().submissions)
                EXPECT_EQ(service->event_store().read_sources(sent.id).size(), 1);
        }
    };
    {
        std::vector<std::jthread> threads;
        for (const char* id : {"1", "2", "3"}) {
            threads.emplace_back(read_all);
            threads.emplace_back(judge_all);
            threads.emplace_back([this, id] {
                for (std::size_t i = 0; i < per_team; ++i) submit(id);
            });
        }
    }
    restart();
    for (std::size_t id = 1; id <= 3 * per_team; ++id) EXPECT_EQ(verdict_on(id), Verdict::WA);
}

}  // namespace
}  // namespace xorjudge::contest
