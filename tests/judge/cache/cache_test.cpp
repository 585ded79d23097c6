#include "cache/cache.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

cache::CacheKey make_key(const std::string& source, const std::string& flags = "-O2") {
    return cache::CacheKey("program", "compile a.cpp").with("a.cpp", source).with("the flags", flags);
}

cache::CacheRecord make_record(char filler, Bytes size = kib(100)) {
    return {"data", {{"program", Content::from_string(std::string(size.count, filler))}}};
}

TEST(Cache, FindsWhatAnEarlierJudgePut) {
    const TestFolder files;
    cache::Cache(files.path(), mib(9)).put(make_key("a"), make_record('x'));
    cache::Cache cache(files.path(), mib(9));
    const auto found = cache.find(make_key("a"));
    ASSERT_TRUE(found);
    EXPECT_EQ(found->data, "data");
    EXPECT_EQ(found->files.at(0).content.text(), make_record('x').files[0].content.text());
    EXPECT_FALSE(cache.find(make_key("b")));
    EXPECT_NE(make_key("ab", "c").digest(), make_key("a", "bc").digest());
}

TEST(Cache, SaysWhichPartChanged) {
    const TestFolder files;
    Strings reasons;
    cache::Cache cache(files.path(), mib(9),
                       [&](const std::string&, const std::string& reason) { reasons.push_back(reason); });
    cache.find_or_make(make_key("a"), [] { return cache::CacheRecord{}; });
    cache.find(make_key("a"));
    cache.find(make_key("a", "-O3").with("b.h", ""));
    EXPECT_EQ(reasons, (Strings{"it has no cached result", "the flags changed, b.h is new"}));
}

TEST(Cache, AnEntryCutShortAtAnyLengthIsAMiss) {
    const TestFolder files;
    cache::Cache cache(files.path(), mib(9));
    cache.put(make_key("a"), make_record('x', {40}));
    for (const char* section : {"v1/records", "v1/blobs"}) {
        const auto [name, bytes] = *read_tree(files / section).begin();
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            write_file(files / section / name, bytes.substr(0, size));
            ASSERT_EQ(cache.find(make_key("a")).has_value(), size == bytes.size()) << section << size;
        }
    }
}

TEST(Cache, ALargeFileEditedAtTheSameSizeAndTimeGetsANewDigest) {
    const TestFolder files;
    cache::Cache cache(files / "cache", mib(9));
    const fs::path path = files.write("1.in", std::string(100000, 'a'));
    const auto time = fs::last_write_time(path);
    const Digest before = cache.digest(Content::from_file(path));
    write_file(path, std::string(100000, 'b'));
    fs::last_write_time(path, time);
    EXPECT_NE(cache.digest(Content::from_file(path)), before);
}

TEST(Cache, TrimsTheLeastRecentlyUsedToItsCapacity) {
    const TestFolder files;
    {
        cache::Cache cache(files.path(), mib(1));
        for (char c = 'a'; c <= 'z'; ++c) cache.put(make_key({c}), make_record(c));
        for (const auto& [name, bytes] : read_tree(files / "v1/records")) {
            fs::last_write_time(files / "v1/records" / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
        }
        cache.find(make_key("c"));
    }
    cache::Cache cache(files.path(), mib(1));
    EXPECT_LE(cache.usage().size, mib(1));
    EXPECT_TRUE(cache.find(make_key("c")));
}

TEST(Cache, ARunningJudgeTrimsOnlyWhatItHasReleased) {
    const TestFolder files;
    cache::Cache cache(files.path(), kib(50));
    cache.next_generation();
    const cache::CacheRecord old = cache.put(make_key("old"), make_record('o'));
    const cache::CacheRecord kept = cache.put(make_key("kept"), make_record('k'));
    cache.trim_unused();
    EXPECT_TRUE(fs::exists(old.files[0].content.path()));

    const cache::Cache::Generation mark = cache.next_generation();
    cache.find(make_key("kept"));
    cache.release_before(mark);
    cache.trim_unused();
    EXPECT_FALSE(fs::exists(old.files[0].content.path()));
    EXPECT_TRUE(cache.find(make_key("kept")));
    EXPECT_FALSE(cache.has_lost_files());
    fs::remove(kept.files[0].content.path());
    EXPECT_TRUE(cache.has_lost_files());
}

TEST(Cache, LocksItsFolderAgainAfterItWasDeleted) {
    const TestFolder files;
    cache::Cache cache(files / "cache", mib(9));
    fs::remove_all(files / "cache");
    EXPECT_TRUE(cache.was_deleted());
    cache.require_writable();
    EXPECT_FALSE(cache.was_deleted());
    cache.put(make_key("a"), make_record('x'));
    EXPECT_GT(fs::file_size(files / "cache/v1/ledger"), 0U);
    EXPECT_FALSE(cache::Cache(files / "cache", mib(9)).clear());
}

TEST(Cache, DeletesNothingWhileAnotherJudgeUsesIt) {
    const TestFolder files;
    cache::Cache first(files.path(), kib(1));
    const cache::CacheRecord held = first.put(make_key("a"), make_record('x'));
    EXPECT_FALSE(cache::Cache(files.path(), kib(1)).clear());
    EXPECT_EQ(held.files[0].content.size(), kib(100));
    EXPECT_TRUE(first.clear());
    EXPECT_EQ(first.usage().size, Bytes{});
}

}  // namespace
}  // namespace xorjudge::testing
