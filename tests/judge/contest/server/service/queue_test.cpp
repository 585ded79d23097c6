// Turns in the queue, rates, and keys.
#include <gmock/gmock.h>
#include "contest/server/service/auth_store.hpp"
#include "contest/judging/fair_queue.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

TEST(FairQueue, AFloodFromOneTeamDelaysAnotherByOneTurn) {
    using enum FairQueue::Readiness;
    FairQueue queue;
    for (std::size_t id = 1; id <= 50; ++id) queue.add({"flood", id});
    for (std::size_t id = 51; id <= 99; ++id) queue.add({"", id});
    queue.add({"calm", 100});
    const auto next = [&] {
        return queue
            .take([](const Ticket& one) { return one.submission == 2   ? held
                                                 : one.submission == 3 ? stale
                                                                       : ready; })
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
    const Ticket fresh{.lane = "team", .submission = 1, .queued_at = Clock::now() + std::chrono::hours(1)};
    EXPECT_TRUE(suits_busy_machine(fresh, {}, false));
    EXPECT_FALSE(suits_busy_machine(fresh, {}, true));
    EXPECT_TRUE(suits_busy_machine({"", 2}, {fresh}, false));
    EXPECT_FALSE(suits_busy_machine({"", 2}, {{"", 3}}, false));
}

TEST(RateLimit, AllowsABurstAndThenAnEvenFlow) {
    RateLimit limit(6);
    const auto start = Clock::now();
    for (int i = 0; i < 6; ++i) EXPECT_TRUE(limit.admits("a", start));
    EXPECT_FALSE(limit.admits("a", start + std::chrono::seconds(9)));
    EXPECT_TRUE(limit.admits("b", start));
    EXPECT_TRUE(limit.admits("a", start + std::chrono::seconds(10)));
    EXPECT_FALSE(limit.admits("a", start + std::chrono::seconds(10)));
}

TEST(Keys, AResetStandsUntilTheFilesPasswordChangesAndEndsSessions) {
    const testing::Workspace files;
    const auto filed = [](const std::string& password, const std::string& digest) {
        return contest::Setup{.enrolments = {{{"1", "Ann"}, password}}, .accounts_digest = digest};
    };
    Keys(files.path()).follow(filed("first-secret", "1"));
    const std::string session = Keys(files.path()).open_session("Ann");
    Keys keys(files.path());
    EXPECT_EQ(keys.check(" ann", "first-secret", "here"), "Ann");
    EXPECT_EQ(keys.owner_of(session), "Ann");
    const std::string reset = keys.reset_password("Ann");
    EXPECT_FALSE(keys.owner_of(session) || Keys(files.path()).owner_of(session));
    keys.follow(filed("first-secret", "2"));
    EXPECT_FALSE(keys.check("Ann", "first-secret", "here"));
    EXPECT_TRUE(keys.check("Ann", reset, "here"));
    keys.follow(filed("second-secret", "3"));
    EXPECT_TRUE(keys.check("Ann", "second-secret", "here"));
    for (const auto& [name, bytes] : testing::contents_of(files.path())) {
        for (const std::string& secret : {std::string("-secret"), reset, session})
            EXPECT_EQ(bytes.find(secret), std::string::npos) << name;
        EXPECT_EQ(fs::status(files / name).permissions(), fs::perms::owner_read | fs::perms::owner_write) << name;
    }
}

TEST(Ledger, KeepsAnyBytesAndAllowsNoChangeToTheLog) {
    const testing::Workspace files;
    const std::string bytes("a\0\xFF\r\n", 5);
    Ledger(files.path()).append_submission({"submission"}, 1, {{"a.c", Content::of(bytes)}, {"empty", {}}});
    EXPECT_THROW(Ledger(files.path()).append_submission({"submission"}, 1, {{"a.c", {}}}), Fault);
    Ledger ledger(files.path());
    EXPECT_EQ(ledger.files_of(1).at(0).content.text() + ledger.files_of(1).at(1).content.text(), bytes);
    int entries = 0;
    ledger.replay([&](const Entry&) { ++entries; });
    EXPECT_EQ(entries, 1);
    EXPECT_THROW(open_database(files.path()).query("DELETE FROM log"), Fault);
    EXPECT_THROW(open_database(files.path()).query("UPDATE log SET actor = 'x'"), Fault);
    open_database(files.path()).query("PRAGMA user_version = 3");
    EXPECT_THROW(Ledger{files.path()}, UsageError);
}

}  // namespace
}  // namespace xorjudge::contest
