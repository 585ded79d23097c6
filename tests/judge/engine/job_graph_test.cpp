#include "engine/job_graph.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <random>
#include <thread>

namespace xorjudge::testing {
namespace {

TEST(JobGraph, RunsEachJobOnceAfterThoseThatItDependsOn) {
    std::mt19937 random(1);
    engine::JobGraph graph(4);
    std::vector<std::atomic<int>> runs(500);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::vector<engine::JobGraph::JobId> after;
        while (i > 0 && random() % 3 != 0) after.push_back(random() % i);
        graph.add(
            [&runs, i, after] {
                for (const auto earlier : after) EXPECT_EQ(runs[earlier], 1);
                ++runs[i];
            },
            after);
    }
    graph.run();
    for (const auto& count : runs) EXPECT_EQ(count, 1);
}

TEST(JobGraph, UsesAllItsThreadsAtOnce) {
    engine::JobGraph graph(3);
    std::latch together(3);
    for (int i = 0; i < 3; ++i) graph.add([&] { together.arrive_and_wait(); });
    graph.run();
    EXPECT_TRUE(together.try_wait());
}

TEST(JobGraph, BadInputSkipsOnlyTheDependentJobsAndAllOfItIsReportedInOrder) {
    engine::JobGraph graph(2);
    std::atomic<int> ran = 0;
    const auto broken = graph.add([] { throw BadInput({"first"}, ""); });
    graph.add([&] { ran += 10; }, {broken});
    graph.add([&] { ran += 1; });
    graph.add([] { throw BadInput({"second"}, ""); });
    Diagnostics found;
    collect_errors(found, [&] { graph.run(); });
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].position.file, "first");
    EXPECT_EQ(ran, 1);
}

TEST(JobGraph, AnInternalErrorEndsTheRunAndLeavesTheGraphUsable) {
    engine::JobGraph graph(1);
    int ran = 0;
    graph.add([&] { graph.run_exclusive([] { throw InternalError("no"); }); });
    graph.add([&] { ran += 10; });
    EXPECT_THROW(graph.run(), InternalError);
    graph.add([&] { ran += 1; });
    graph.run();
    EXPECT_EQ(ran, 1);
}

TEST(JobGraph, ExclusiveWorkOverlapsNoOther) {
    engine::JobGraph graph(4);
    std::atomic<int> busy = 0;
    std::atomic<int> alone = 0;
    const auto work = [&](bool must_be_alone) {
        const int others = busy++;
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        alone += must_be_alone && others == 0 && busy == 1 ? 1 : 0;
        --busy;
    };
    for (int i = 0; i < 200; ++i) {
        graph.add([&, i] {
            work(false);
            if (i % 4 == 0) graph.run_exclusive([&] { work(true); });
        });
    }
    graph.run();
    EXPECT_EQ(alone, 50);
}

}  // namespace
}  // namespace xorjudge::testing
