// What the contest's database keeps, and what it refuses.
#include "contest/storage/event_store.hpp"

#include <gtest/gtest.h>

#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

TEST(EventStore, KeepsAnyBytesAndAllowsNoChangeToTheLog) {
    const testing::TestFolder files;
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
    open_database(files.path()).query("PRAGMA user_version = 5");
    EXPECT_THROW(EventStore{files.path()}, UsageError);
}

}  // namespace
}  // namespace xorjudge::contest
