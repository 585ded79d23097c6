// The trie against a plain list.
#include "solutions/binary_trie.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "generators/random.hpp"
#include "generators/trie_shapes.hpp"

namespace xorjudge {
namespace {

void expect_trie_like_its_list(const BinaryTrie& trie, std::vector<std::uint64_t> values, std::uint64_t key) {
    for (std::uint64_t& value : values) value ^= key;
    std::ranges::sort(values);
    const auto below = [&](std::uint64_t bound) {
        return static_cast<std::size_t>(std::ranges::lower_bound(values, bound) - values.begin());
    };
    ASSERT_EQ(trie.size(), values.size());
    ASSERT_EQ(trie.count(key), below(1));
    ASSERT_EQ(trie.count_xor_below(key, UINT64_MAX), below(UINT64_MAX));
    for (const std::uint64_t value : values) {
        ASSERT_EQ(trie.count_xor_below(key, value), below(value));
        ASSERT_EQ(trie.count_xor_below(key, value + 1), below(value + 1));
    }
    if (values.empty()) return;
    ASSERT_EQ(trie.min_xor(key), values.front());
    ASSERT_EQ(trie.max_xor(key), values.back());
}

TEST(BinaryTrie, AgreesWithAListThroughInsertionsAndErasuresAtAnyWidth) {
    setter::Random random(1);
    for (const int bits : {0, 1, 2, 4, 31, 32, 33, 63, 64}) {
        auto pool = setter::trie_values(random, 10, bits, setter::TrieShape::clustered);
        for (const std::uint64_t word : setter::uniform_words(random, 6, bits, 50)) pool.push_back(word);
        BinaryTrie trie(bits);
        std::vector<std::uint64_t> values;
        for (int round = 0; round < 100; ++round) {
            const std::uint64_t value = random.pick(pool);
            if (random.chance(1, 2)) {
                trie.insert(value);
                values.push_back(value);
            } else {
                const auto found = std::ranges::find(values, value);
                ASSERT_EQ(trie.erase(value), found != values.end());
                if (found != values.end()) values.erase(found);
            }
            ASSERT_NO_FATAL_FAILURE(expect_trie_like_its_list(trie, values, random.pick(pool))) << bits << " bits";
        }
    }
}

TEST(BinaryTrie, BranchesHoldTheirPrefixAndCompareOnlyTheBitsBelowIt) {
    BinaryTrie trie(3);
    for (const std::uint64_t value : {0b001U, 0b100U, 0b111U, 0b111U}) trie.insert(value);
    const BinaryTrie::Branch high = trie.child(trie.root(), true);
    EXPECT_EQ(trie.size(high), 3U);
    EXPECT_EQ(trie.min_xor(0b001, high), 0b01U);
    const BinaryTrie::Branch missing = trie.child(trie.child(trie.root(), false), true);
    EXPECT_EQ(trie.size(missing), 0U);
    EXPECT_EQ(trie.size(trie.child(missing, true)), 0U);
}

TEST(BinaryTrie, RefusesBadWidthsAndQueriesOnAnEmptyTrie) {
    EXPECT_THROW(BinaryTrie{-1}, std::invalid_argument);
    EXPECT_THROW(BinaryTrie{65}, std::invalid_argument);
    BinaryTrie trie(3);
    EXPECT_THROW(trie.insert(8), std::out_of_range);
    EXPECT_THROW(trie.min_xor(0), std::out_of_range);
    trie.insert(7);
    EXPECT_THROW(trie.max_xor(8), std::out_of_range);
    EXPECT_THROW(trie.count_xor_below(8, 1), std::out_of_range);
    trie.erase(7);
    EXPECT_THROW(trie.max_xor(0), std::out_of_range);
}

}  // namespace
}  // namespace xorjudge
