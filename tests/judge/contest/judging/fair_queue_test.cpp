// The order in which jobs are judged.
#include "contest/judging/fair_queue.hpp"

#include <gtest/gtest.h>

namespace xorjudge::contest {
namespace {

TEST(FairQueue, AFloodFromOneTeamDelaysAnotherByOneTurn) {
    using enum FairQueue::Readiness;
    FairQueue queue;
    for (std::size_t id = 1; id <= 50; ++id) queue.add({"flood", id});
    for (std::size_t id = 51; id <= 99; ++id) queue.add({.submission = id, .kind = JobKind::rejudge});
    queue.add({"calm", 100});
    const auto next = [&] {
        return queue
            .take([](const QueueEntry& entry) {
                return entry.submission == 2 ? held : entry.submission == 3 ? stale : ready;
            })
            .value()
            .submission;
    };
    EXPECT_EQ(next(), 1);
    EXPECT_EQ(next(), 51);
    EXPECT_EQ(next(), 100);
    EXPECT_EQ(next(), 52);  // The flooding team has a job in progress.
    queue.finish({"flood", 1});
    EXPECT_EQ(next(), 4);
    queue.put_back({"flood", 4});
    EXPECT_EQ(next(), 4);
}

TEST(FairQueue, ABusyMachineLeavesNewJobsToIdleOnesAndRejudgesOneAtATime) {
    const QueueEntry fresh{.team_id = "team", .submission = 1, .queued_at = Clock::now() + std::chrono::hours(1)};
    EXPECT_TRUE(should_take_when_busy(fresh, {}, false));
    EXPECT_FALSE(should_take_when_busy(fresh, {}, true));
    const QueueEntry rejudge{.submission = 2, .kind = JobKind::rejudge};
    EXPECT_TRUE(should_take_when_busy(rejudge, {fresh}, false));
    EXPECT_FALSE(should_take_when_busy(rejudge, {{.submission = 3, .kind = JobKind::rejudge}}, false));
}

}  // namespace
}  // namespace xorjudge::contest
