// Turns in the queue, rates, and keys.
#include <gmock/gmock.h>
#include "contest/judging/fair_queue.hpp"
#include "contest/server/service/auth_store.hpp"
#include "tests/support/workspace.hpp"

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
    EXPECT_EQ(next(), 52);  // the flood has one under way
    queue.finish({"flood", 1});
    EXPECT_EQ(next(), 4);
    queue.put_back({"flood", 4});
    EXPECT_EQ(next(), 4);
}

TEST(FairQueue, ABusyMachineLeavesNewTicketsToIdleOnesAndRejudgesOneAtATime) {
    const QueueEntry fresh{.team_id = "team", .submission = 1, .queued_at = Clock::now() + std::chrono::hours(1)};
    EXPECT_TRUE(suits_busy_machine(fresh, {}, false));
    EXPECT_FALSE(suits_busy_machine(fresh, {}, true));
    const QueueEntry rejudge{.submission = 2, .kind = JobKind::rejudge};
    EXPECT_TRUE(suits_busy_machine(rejudge, {fresh}, false));
    EXPECT_FALSE(suits_busy_machine(rejudge, {{.submission = 3, .kind = JobKind::rejudge}}, false));
}

TEST(RateLimit, AllowsABurstAndThenAnEvenFlow) {
    RateLimit limit(6);
    const auto start = Clock::now();
    for (int i = 0; i < 6; ++i) EXPECT_TRUE(limit.try_acquire("a", start));
    EXPECT_FALSE(limit.try_acquire("a", start + std::chrono::seconds(9)));
    EXPECT_TRUE(limit.try_acquire("b", start));
    EXPECT_TRUE(limit.try_acquire("a", start + std::chrono::seconds(10)));
    EXPECT_FALSE(limit.try_acquire("a", start + std::chrono::seconds(10)));
}

TEST(AuthStore, AResetStandsUntilTheFilesPasswordChangesAndEndsSessions) {
    const testing::Workspace files;
    const auto config_with = [](const std::string& password, const std::string& digest) {
        return ContestConfig{.accounts = {{{"1", "Ann"}, password}}, .accounts_digest = digest};
    };
    AuthStore(files.path()).sync_from_config(config_with("first-secret", "1"));
    const std::string session = AuthStore(files.path()).open_session("Ann");
    AuthStore auth(files.path());
    EXPECT_EQ(auth.check_password(" ann", "first-secret", "here"), "Ann");
    EXPECT_EQ(auth.session_owner(session), "Ann");
    const std::string reset = auth.reset_password("Ann");
    EXPECT_FALSE(auth.session_owner(session) || AuthStore(files.path()).session_owner(session));
    auth.sync_from_config(config_with("first-secret", "2"));
    EXPECT_FALSE(auth.check_password("Ann", "first-secret", "here"));
    EXPECT_TRUE(auth.check_password("Ann", reset, "here"));
    auth.sync_from_config(config_with("second-secret", "3"));
    EXPECT_TRUE(auth.check_password("Ann", "second-secret", "here"));
    for (const auto& [name, bytes] : testing::read_tree(files.path())) {
        for (const std::string& secret : {std::string("-secret"), reset, session})
            EXPECT_EQ(bytes.find(secret), std::string::npos) << name;
        EXPECT_EQ(fs::status(files / name).permissions(), fs::perms::owner_read | fs::perms::owner_write) << name;
    }
}

TEST(EventStore, KeepsAnyBytesAndAllowsNoChangeToTheLog) {
    const testing::Workspace files;
    const std::string bytes("a\0\xFF\r\n", 5);
    EventStore(files.path())
        .append_submission({SubmissionReceived{}}, 1, {{"a.c", Content::from_string(bytes)}, {"empty", {}}});
    EXPECT_THROW(EventStore(files.path()).append_submission({SubmissionReceived{}}, 1, {{"a.c", {}}}), InternalError);
    EventStore store(files.path());
    EXPECT_EQ(store.read_sources(1).at(0).content.text() + store.read_sources(1).at(1).content.text(), bytes);
    int entries = 0;
    store.replay([&](const LoggedEvent&) { ++entries; });
    EXPECT_EQ(entries, 1);
    EXPECT_THROW(open_database(files.path()).query("DELETE FROM log"), InternalError);
    EXPECT_THROW(open_database(files.path()).query("UPDATE log SET actor = 'x'"), InternalError);
    open_database(files.path()).query("PRAGMA user_version = 3");
    EXPECT_THROW(EventStore{files.path()}, UsageError);
}

}  // namespace
}  // namespace xorjudge::contest
