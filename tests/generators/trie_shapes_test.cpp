#include "generators/trie_shapes.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <vector>

#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

std::size_t trie_nodes_at_depth(const std::vector<std::uint64_t>& values, int bits, int depth) {
    std::set<std::uint64_t> prefixes;
    for (const std::uint64_t value : values) prefixes.insert(value >> (bits - depth));
    return prefixes.size();
}

TEST(TrieShapes, KeepToTheirCountAndWidth) {
    Random random(1);
    for (const char* name : {"dense", "spread", "clustered", "comb", "sparse"}) {
        for (const int bits : {0, 1, 5, 63, 64}) {
            for (const std::size_t count : {0U, 1U, 50U}) {
                const auto values = trie_values(random, count, bits, trie_shape(name));
                ASSERT_EQ(values.size(), count);
                for (const std::uint64_t value : values) ASSERT_LE(std::bit_width(value), bits) << name;
            }
        }
    }
}

TEST(TrieShapes, DenseHasTheFewestNodesAtEveryDepthAndSpreadTheMost) {
    constexpr int bits = 6;
    Random random(2);
    for (std::size_t count = 1; count < 80; ++count) {
        const auto dense = trie_values(random, count, bits, trie_shape("dense"));
        const auto spread = trie_values(random, count, bits, trie_shape("spread"));
        for (int depth = 0; depth <= bits; ++depth) {
            const std::size_t room = std::size_t{1} << depth;
            ASSERT_EQ(trie_nodes_at_depth(dense, bits, depth), std::min(((count - 1) >> (bits - depth)) + 1, room));
            ASSERT_EQ(trie_nodes_at_depth(spread, bits, depth), std::min(count, room));
        }
    }
}

TEST(TrieShapes, ClusteredAndCombStillBranchWhereUniformValuesHaveLongParted) {
    Random random(3);
    for (const char* name : {"clustered", "comb"}) {
        const auto values = trie_values(random, 1000, 64, trie_shape(name));
        for (int depth = 16; depth <= 64; depth += 8) {
            EXPECT_GT(trie_nodes_at_depth(values, 64, depth), trie_nodes_at_depth(values, 64, depth - 8)) << name;
        }
    }
}

TEST(TrieShapes, SparseValuesDifferInFewBits) {
    Random random(4);
    const auto values = trie_values(random, 100, 64, trie_shape("sparse"));
    for (const std::uint64_t value : values) EXPECT_LT(std::popcount(value ^ values.front()), 32);
}

TEST(TrieShapes, UniformWordsAreUniformButForTheirShareOfExtremes) {
    Random random(5);
    expect_uniform(8, [&] { return uniform_words(random, 1, 3, 0).front(); });
    const auto values = uniform_words(random, 4000, 64, 50);
    for (const std::uint64_t extreme : {std::uint64_t{0}, UINT64_MAX}) {
        EXPECT_NEAR(static_cast<double>(std::ranges::count(values, extreme)), 1000, 150);
    }
}

TEST(TrieShapes, RefuseUnknownNamesAndWidths) {
    Random random(6);
    EXPECT_THAT(fault_of([] { trie_shape("bushy"); }), ::testing::HasSubstr("is not dense, spread"));
    EXPECT_EQ(fault_of([&] { uniform_words(random, 1, 65, 0); }), "cannot make values of 65 bits");
    EXPECT_EQ(fault_of([&] { trie_values(random, 1, -1, TrieShape::comb); }), "cannot make values of -1 bits");
}

}  // namespace
}  // namespace xorjudge::setter::test
