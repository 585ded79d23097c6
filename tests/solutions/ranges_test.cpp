// XORs over ranges of integers, arrays and tree paths, against loops that visit every item.
#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"
#include "generators/trie_shapes.hpp"
#include "solutions/prefix_xor.hpp"
#include "solutions/range_xor.hpp"
#include "solutions/range_xor_sum.hpp"
#include "solutions/tree_path_xor.hpp"

namespace xorjudge {
namespace {

template <std::size_t Bits>
void expect_range_sums_like_a_plain_array(setter::Random& random, std::size_t count) {
    constexpr std::uint32_t largest = UINT32_MAX >> (32 - Bits);
    auto values = setter::random_array<std::uint32_t>(random, count, 0, largest);
    RangeXorSum<Bits> tree(values);
    for (int round = 0; round < 10; ++round) {
        const std::size_t last = random.index(count + 1);
        const std::size_t first = random.index(last + 1);
        const auto mask = random.integer<std::uint32_t>(0, largest);
        tree.apply_xor(first, last, mask);
        for (std::size_t place = first; place < last; ++place) values[place] ^= mask;
        for (std::size_t end = 0; end <= count; ++end) {
            for (std::size_t begin = 0; begin <= end; ++begin) {
                const std::uint64_t sum = std::accumulate(values.data() + begin, values.data() + end, std::uint64_t{0});
                ASSERT_EQ(tree.sum(begin, end), sum) << begin << " to " << end << " of " << count;
            }
        }
    }
}

TEST(XorOfRange, AgreesWithALoopNearZeroAndNearEachWordSize) {
    for (const std::uint64_t base : {std::uint64_t{0}, std::uint64_t{UINT32_MAX} - 20, UINT64_MAX - 39}) {
        for (std::uint64_t first = 0; first < 40; ++first) {
            std::uint64_t expected = 0;
            for (std::uint64_t last = first; last < 40; ++last) {
                expected ^= base + last;
                ASSERT_EQ(xor_of_range(base + first, base + last), expected);
            }
        }
    }
}

TEST(XorUpTo, AgreesWithALoop) {
    for (std::uint64_t last = 0, expected = 0; last < 1000; expected ^= ++last) ASSERT_EQ(xor_up_to(last), expected);
}

TEST(PrefixXors, GiveEveryRangeAndCountThoseWithEachXor) {
    setter::Random random(1);
    for (const int bits : {0, 1, 3, 64}) {
        for (std::size_t count = 0; count < 16; ++count) {
            const auto values = setter::uniform_words(random, count, bits, 30);
            const auto prefixes = prefix_xors(values);
            ASSERT_EQ(prefixes.size(), count + 1);
            ASSERT_EQ(prefixes.front(), 0U);
            std::map<std::uint64_t, std::uint64_t> ranges{{0, 0}, {8, 0}};
            for (std::size_t begin = 0; begin < count; ++begin) {
                std::uint64_t sum = 0;
                for (std::size_t last = begin; last < count; ++last) {
                    sum ^= values[last];
                    ++ranges[sum];
                    ASSERT_EQ(prefixes[begin] ^ prefixes[last + 1], sum);
                }
            }
            for (const auto& [target, expected] : ranges) ASSERT_EQ(count_ranges_with_xor(values, target), expected);
        }
    }
}

TEST(RangeXorSum, AgreesWithAPlainArrayOnEveryRangeAtEverySmallSize) {
    setter::Random random(2);
    for (std::size_t count = 0; count < 19; ++count) {
        expect_range_sums_like_a_plain_array<1>(random, count);
        expect_range_sums_like_a_plain_array<5>(random, count);
        expect_range_sums_like_a_plain_array<32>(random, count);
    }
}

TEST(TreePathXor, AgreesWithClimbingFromBothEndsUntilTheyMeet) {
    setter::Random random(3);
    for (std::size_t count = 1; count < 30; ++count) {
        const std::vector<setter::Edge> tree = setter::rooted_tree(random, count);
        const std::vector<std::size_t> names = setter::random_permutation(random, count);
        const auto weights = setter::random_array<std::uint64_t>(random, count, 0, UINT64_MAX);
        std::vector<TreePathXor::Edge> edges;
        for (const auto& [parent, child] : tree) {
            edges.push_back({names[parent], names[child], weights[child]});
            if (random.chance(1, 2)) std::swap(edges.back().from, edges.back().to);
        }
        setter::shuffle(random, edges);
        const TreePathXor paths(edges);
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            std::uint64_t expected = 0;
            for (std::size_t one = pair / count, other = pair % count; one != other; one = tree[one - 1].from) {
                if (one < other) std::swap(one, other);
                expected ^= weights[one];
            }
            ASSERT_EQ(paths.between(names[pair / count], names[pair % count]), expected);
        }
    }
}

TEST(TreePathXor, TakesAPathTooDeepForRecursion) {
    std::vector<TreePathXor::Edge> path(100'000);
    for (std::size_t edge = 0; edge < path.size(); ++edge) path[edge] = {edge, edge + 1, edge + 1};
    EXPECT_EQ(TreePathXor(path).between(0, path.size()), xor_up_to(path.size()));
}

}  // namespace
}  // namespace xorjudge
