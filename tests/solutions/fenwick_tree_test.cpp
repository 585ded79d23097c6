// The Fenwick tree against a plain array, on every small size.
#include "solutions/fenwick_tree.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <numeric>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"

namespace xorjudge {
namespace {

TEST(FenwickTree, SumsEveryPrefixLikeAPlainArray) {
    constexpr std::int64_t largest = 1'000'000'000'000;
    setter::Random random(1);
    for (std::size_t count = 1; count <= 40; ++count) {
        FenwickTree<std::int64_t> tree(count);
        std::vector<std::int64_t> values(count);
        for (int round = 0; round < 50; ++round) {
            const std::size_t place = random.index(count);
            const std::int64_t amount = random.integer(-largest, largest);
            tree.add(place, amount);
            values[place] += amount;
            for (std::size_t end = 0; end <= count; ++end) {
                ASSERT_EQ(tree.sum_before(end), std::accumulate(values.data(), values.data() + end, std::int64_t{0}));
            }
        }
    }
}

TEST(FenwickTree, FindsThePlaceOfEachCountedItem) {
    setter::Random random(2);
    for (std::size_t count = 1; count <= 70; ++count) {
        const auto copies = setter::random_array<std::size_t>(random, count, 0, 2);
        FenwickTree<int> tree(count);
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < count; ++place) {
            tree.add(place, static_cast<int>(copies[place]));
            places.insert(places.end(), copies[place], place);
        }
        places.push_back(count);
        for (std::size_t item = 0; item < places.size(); ++item) {
            ASSERT_EQ(tree.longest_prefix_within(static_cast<int>(item)), places[item]) << item << " in " << count;
        }
    }
}

TEST(FenwickTree, MayBeEmpty) {
    const FenwickTree<int> tree(0);
    EXPECT_EQ(tree.size(), 0U);
    EXPECT_EQ(tree.sum_before(0), 0);
    EXPECT_EQ(tree.longest_prefix_within(5), 0U);
}

}  // namespace
}  // namespace xorjudge
