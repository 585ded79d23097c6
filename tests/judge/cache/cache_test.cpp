#include "cache/cache.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

Recipe recipe(const std::string& source, const std::string& flags = "-O2") {
    return Recipe("program", "compile a.cpp").with("a.cpp", source).with("the flags", flags);
}

Record record_of(char filler, Bytes size = kib(100)) {
    return {"data", {{"program", Content::of(std::string(size.count, filler))}}};
}

TEST(Store, FindsWhatAnEarlierJudgePut) {
    const Workspace files;
    Store(files.path(), mib(9)).put(recipe("a"), record_of('x'));
    Store store(files.path(), mib(9));
    const auto found = store.find(recipe("a"));
    ASSERT_TRUE(found);
    EXPECT_EQ(found->data, "data");
    EXPECT_EQ(found->files.at(0).content.text(), record_of('x').files[0].content.text());
    EXPECT_FALSE(store.find(recipe("b")));
    EXPECT_NE(recipe("ab", "c").key(), recipe("a", "bc").key());
}

TEST(Store, SaysWhichPartChanged) {
    const Workspace files;
    Words reasons;
    Store store(files.path(), mib(9),
                [&](const std::string&, const std::string& reason) { reasons.push_back(reason); });
    store.obtain(recipe("a"), [] { return Record{}; });
    store.find(recipe("a"));
    store.find(recipe("a", "-O3").with("b.h", ""));
    EXPECT_EQ(reasons, (Words{"it has no cached result", "the flags changed, b.h is new"}));
}

TEST(Store, AnEntryCutShortAtAnyLengthIsAMiss) {
    const Workspace files;
    Store store(files.path(), mib(9));
    store.put(recipe("a"), record_of('x', {40}));
    for (const char* shelf : {"v1/records", "v1/blobs"}) {
        const auto [name, bytes] = *contents_of(files / shelf).begin();
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            write_file(files / shelf / name, bytes.substr(0, size));
            ASSERT_EQ(store.find(recipe("a")).has_value(), size == bytes.size()) << shelf << size;
        }
    }
}

TEST(Store, ALargeFileEditedAtTheSameSizeAndTimeGetsANewDigest) {
    const Workspace files;
    Store store(files / "cache", mib(9));
    const fs::path path = files.write("1.in", std::string(100000, 'a'));
    const auto time = fs::last_write_time(path);
    const Digest before = store.digest(Content::file(path));
    write_file(path, std::string(100000, 'b'));
    fs::last_write_time(path, time);
    EXPECT_NE(store.digest(Content::file(path)), before);
}

TEST(Store, TrimsTheLeastRecentlyUsedToItsCapacity) {
    const Workspace files;
    {
        Store store(files.path(), mib(1));
        for (char c = 'a'; c <= 'z'; ++c) store.put(recipe({c}), record_of(c));
        for (const auto& [name, bytes] : contents_of(files / "v1/records")) {
            fs::last_write_time(files / "v1/records" / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
        }
        store.find(recipe("c"));
    }
    Store store(files.path(), mib(1));
    EXPECT_LE(store.usage().size, mib(1));
    EXPECT_TRUE(store.find(recipe("c")));
}

TEST(Store, ARunningJudgeTrimsOnlyWhatItHasReleased) {
    const Workspace files;
    Store store(files.path(), kib(50));
    store.mark();
    const Record old = store.put(recipe("old"), record_of('o'));
    const Record kept = store.put(recipe("kept"), record_of('k'));
    store.trim_unused();
    EXPECT_TRUE(fs::exists(old.files[0].content.path()));

    const Store::Mark mark = store.mark();
    store.find(recipe("kept"));
    store.release_before(mark);
    store.trim_unused();
    EXPECT_FALSE(fs::exists(old.files[0].content.path()));
    EXPECT_TRUE(store.find(recipe("kept")));
    EXPECT_FALSE(store.has_lost_files());
    fs::remove(kept.files[0].content.path());
    EXPECT_TRUE(store.has_lost_files());
}

TEST(Store, LocksItsFolderAgainAfterItWasDeleted) {
    const Workspace files;
    Store store(files / "cache", mib(9));
    fs::remove_all(files / "cache");
    EXPECT_TRUE(store.was_deleted());
    store.require_room();
    EXPECT_FALSE(store.was_deleted());
    store.put(recipe("a"), record_of('x'));
    EXPECT_GT(fs::file_size(files / "cache/v1/ledger"), 0U);
    EXPECT_FALSE(Store(files / "cache", mib(9)).clear());
}

TEST(Store, DeletesNothingWhileAnotherJudgeUsesIt) {
    const Workspace files;
    Store first(files.path(), kib(1));
    const Record held = first.put(recipe("a"), record_of('x'));
    EXPECT_FALSE(Store(files.path(), kib(1)).clear());
    EXPECT_EQ(held.files[0].content.size(), kib(100));
    EXPECT_TRUE(first.clear());
    EXPECT_EQ(first.usage().size, Bytes{});
}

}  // namespace
}  // namespace xorjudge::testing
