// When the server makes a booklet.
#include "contest/server/booklet_store.hpp"

#include <gmock/gmock.h>

#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

TEST(BookletStore, GivesOutNoWorkUntilAskedAndThenOneAtATime) {
    const TestFolder files;
    engine::Engine engine({.cache_folder = files / "cache"}, {});
    contest::BookletStore store;
    EXPECT_FALSE(store.take_work(engine));
    for (int team = 0; team < 100; ++team) EXPECT_FALSE(store.find_or_request({.title = "Cup"}));
    EXPECT_FALSE(store.find_or_request({.language = "sv", .title = "Cup"}));
    EXPECT_TRUE(store.take_work(engine));
    EXPECT_FALSE(store.take_work(engine));
}

}  // namespace
}  // namespace xorjudge::testing
