// Readers do not wait for slow work, and what they have copied does not change under them.
#include <future>

#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

using ServiceConcurrency = ServiceTest;

TEST_F(ServiceConcurrency, AReaderGoesOnWhileACommitWaitsAndDoesNotSeeIt) {
    go_to(1min);
    shared->write();
    const std::string session = shared->auth().open_session("team1");
    std::promise<void> has_guard;
    std::future<void> submitted;
    std::future<void> signed_in;
    open_database(files.path()).transaction([&] {
        signed_in = std::async(std::launch::async, [&] { shared->auth().open_session("team2"); });
        submitted = std::async(std::launch::async, [&] {
            const auto service = shared->write();
            has_guard.set_value();
            service->submit(team("1"), request_for("a", "code"));
        });
        has_guard.get_future().wait();
        EXPECT_TRUE(state().submissions.empty());
        EXPECT_EQ(shared->auth().session_owner(session), "team1");
        EXPECT_EQ(submitted.wait_for(0s), std::future_status::timeout);
    });
    submitted.get();
    signed_in.get();
    EXPECT_EQ(state().submissions.size(), 1);
}

TEST_F(ServiceConcurrency, ACopyOfTheStateKeepsItsSubmissions) {
    go_to(1min);
    submit("1");
    const ContestState copy = shared->copy_state().state;
    judge_next(Verdict::AC);
    EXPECT_FALSE(copy.submission(1).result);
    EXPECT_TRUE(state().submission(1).result);
}

}  // namespace
}  // namespace xorjudge::contest
