#include "generators/random.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "generators/graphs.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"
#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

using Pairs = std::set<std::pair<std::size_t, std::size_t>>;

Pairs pairs_of(const std::vector<Edge>& edges) {
    Pairs pairs;
    for (const Edge& edge : edges) pairs.insert(std::minmax(edge.from, edge.to));
    return pairs;
}

std::string text_of(const std::vector<Edge>& edges) {
    std::string text;
    for (const Edge& edge : edges) text += concat(text.empty() ? "" : " ", edge.from, '-', edge.to);
    return text;
}

bool is_simple(std::size_t vertices, const std::vector<Edge>& edges) {
    const Pairs pairs = pairs_of(edges);
    const auto is_proper = [&](const auto& pair) { return pair.first < pair.second && pair.second < vertices; };
    return pairs.size() == edges.size() && std::all_of(pairs.begin(), pairs.end(), is_proper);
}

bool is_connected(std::size_t vertices, const std::vector<Edge>& edges) {
    std::vector<std::size_t> leader(vertices);
    std::iota(leader.begin(), leader.end(), 0);
    const auto find = [&](std::size_t vertex) {
        while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
        return vertex;
    };
    std::size_t components = vertices;
    for (const Edge& edge : edges) {
        const std::size_t from = find(edge.from);
        const std::size_t to = find(edge.to);
        if (from != to) --components;
        leader[from] = to;
    }
    return components == 1;
}

std::size_t height(const std::vector<Edge>& rooted) {
    std::vector<std::size_t> depth(rooted.size() + 1);
    for (const Edge& edge : rooted) depth[edge.to] = depth[edge.from] + 1;
    return *std::max_element(depth.begin(), depth.end());
}

TEST(SetterRandom, IsXoshiro256StarStarSeededBySplitMix64) {
    Random random(0);
    EXPECT_THAT(random_array<std::uint64_t>(random, 4, 0, UINT64_MAX),
                ElementsAre(11091344671253066420U, 13793997310169335082U, 1900383378846508768U, 7684712102626143532U));
}

// A change to any of these values changes the test data of every problem.
TEST(SetterRandom, GivesThePinnedDataOnEveryCompiler) {
    Random random(2025);
    EXPECT_EQ(random.integer(INT64_MIN, INT64_MAX), 7277359269746509976);
    EXPECT_EQ(random.any_magnitude(1, 1'000'000'000), 13436);
    EXPECT_EQ(random.fraction(), 0.5600639008295836);
    EXPECT_THAT(random_array(random, 5, -9, 9), ElementsAre(4, -8, -7, -8, -2));
    EXPECT_THAT(distinct_values(random, 5, 1, 8), ElementsAre(4, 8, 5, 1, 2));
    EXPECT_THAT(random_permutation(random, 6), ElementsAre(3, 2, 5, 0, 4, 1));
    EXPECT_THAT(random_partition(random, 20, 4), ElementsAre(6, 2, 8, 4));
    EXPECT_EQ(random_string(random, 8), "wyrgexfn");
    EXPECT_EQ(text_of(random_tree(random, 6)), "5-3 4-3 4-2 0-3 1-5");
    EXPECT_EQ(text_of(random_graph(random, 5, 4)), "0-2 4-3 2-4 1-4");
    EXPECT_EQ(text_of(connected_graph(random, 5, 6)), "3-4 1-4 4-0 2-1 3-1 1-0");
}

TEST(SetterRandom, SetsEveryBitHalfTheTimeOverTheFull64BitRanges) {
    Random random(1);
    for (int bit = 0; bit < 64; ++bit) {
        expect_uniform(2, [&] { return random.integer<std::uint64_t>(0, UINT64_MAX) >> bit & 1; });
        expect_uniform(2, [&] { return random.integer(INT64_MIN, INT64_MAX) >> bit & 1; });
    }
}

TEST(SetterRandom, HasNoModuloBiasOnAHugeRange) {
    Random random(2);
    expect_uniform(3, [&] { return random.draw((std::uint64_t{3} << 62) - 1) >> 62; });
}

TEST(SetterRandom, ReachesBothEndsOfRangesAtTheEdgesOfTheType) {
    Random random(3);
    expect_uniform(3, [&] { return random.integer(INT64_MIN, INT64_MIN + 2); });
    expect_uniform(3, [&] { return random.integer(INT64_MAX - 2, INT64_MAX); });
    expect_uniform(3, [&] { return random.integer<std::uint64_t>(UINT64_MAX - 2, UINT64_MAX); });
    const RankedRange<std::int64_t> everything(INT64_MIN, INT64_MAX);
    EXPECT_EQ(everything[UINT64_MAX], INT64_MIN);
    EXPECT_EQ(everything[UINT64_MAX - 2], INT64_MAX);
}

TEST(SetterRandom, GivesUnrelatedFirstValuesForSeeds1To50) {
    std::vector<std::uint64_t> firsts;
    for (std::uint64_t seed = 1; seed <= 50; ++seed) firsts.push_back(Random(seed).draw(UINT64_MAX));
    std::set<std::uint64_t> steps;
    std::set<std::uint64_t> top_three_bits;
    int rises = 0;
    for (std::size_t next = 1; next < firsts.size(); ++next) {
        EXPECT_NEAR(std::popcount(firsts[next] ^ firsts[next - 1]), 32, 16);
        steps.insert(firsts[next] - firsts[next - 1]);
        top_three_bits.insert(firsts[next] >> 61);
        rises += firsts[next] > firsts[next - 1] ? 1 : 0;
    }
    EXPECT_EQ(steps.size(), 49U);
    EXPECT_EQ(top_three_bits.size(), 8U);
    EXPECT_NEAR(rises, 24, 8);
}

TEST(SetterRandom, MapsSmallerDrawsToValuesNearerZero) {
    for (int low = -6; low <= 6; ++low) {
        for (int high = low; high <= 6; ++high) {
            std::vector<int> expected;
            for (int value = high; value >= low; --value) expected.push_back(value);
            std::sort(expected.begin(), expected.end(), [](int left, int right) {
                return std::pair(std::abs(left), -left) < std::pair(std::abs(right), -right);
            });
            const RankedRange<int> range(low, high);
            std::vector<int> ranked;
            for (std::uint64_t rank = 0; rank <= range.last_rank(); ++rank) ranked.push_back(range[rank]);
            EXPECT_EQ(ranked, expected);
        }
    }
}

TEST(SetterRandom, ReachesEveryOrderOfMagnitudeWithinTheRange) {
    Random random(4);
    std::set<int> widths;
    std::set<std::int64_t> small;
    for (int round = 0; round < 5000; ++round) {
        widths.insert(std::countl_zero(random.any_magnitude<std::uint64_t>(0, UINT64_MAX)));
        small.insert(random.any_magnitude(-1, 3));
    }
    EXPECT_EQ(widths.size(), 65U);
    EXPECT_THAT(small, ElementsAre(-1, 0, 1, 2, 3));
}

TEST(SetterRandom, KeepsToTheChanceAskedFor) {
    Random random(5);
    int hits = 0;
    for (int round = 0; round < 4000; ++round) {
        ASSERT_FALSE(random.chance(0, 7));
        ASSERT_TRUE(random.chance(7, 7));
        hits += random.chance(1, 4) ? 1 : 0;
    }
    EXPECT_NEAR(hits, 1000, 120);
    expect_uniform(10, [&] { return static_cast<int>(random.fraction() * 10); });
}

TEST(SetterSequences, ShufflesTwoOrThreeItemsIntoEveryOrderEquallyOften) {
    Random random(6);
    const auto shuffled = [&](auto items) {
        shuffle(random, items);
        return items;
    };
    expect_uniform(2, [&] { return shuffled(std::string("ab")); });
    expect_uniform(6, [&] { return shuffled(std::string("abc")); });
    expect_uniform(3, [&] { return shuffled(std::vector<bool>{true, false, false}); });
    EXPECT_THAT(shuffled(std::string()), IsEmpty());
    EXPECT_THAT(random_permutation(random, 3, 1), UnorderedElementsAre(1, 2, 3));
}

TEST(SetterSequences, PicksTheSameDistinctValuesAsAShuffleOfTheWholeRange) {
    for (std::size_t size = 1; size <= 200; ++size) {
        Random sparse(size);
        Random dense(size);
        EXPECT_EQ(distinct_values<std::size_t>(sparse, size, 0, size - 1), random_permutation(dense, size));
    }
}

TEST(SetterSequences, PicksDistinctValuesUniformlyFromAnyRange) {
    Random random(7);
    expect_uniform(12, [&] { return distinct_values(random, 2, -1, 2); });
    const auto values = distinct_values(random, 1000, INT64_MIN, INT64_MAX);
    EXPECT_EQ(std::set(values.begin(), values.end()).size(), 1000U);
    EXPECT_THAT(distinct_values(random, 0, 1, 1), IsEmpty());
}

TEST(SetterSequences, SplitsATotalIntoPartsOfAtLeastTheSmallestSize) {
    Random random(8);
    for (const std::int64_t total : {std::int64_t{12}, std::int64_t{13}, INT64_MAX}) {
        for (std::size_t count = 1; count <= 6; ++count) {
            const auto parts = random_partition(random, total, count, 2);
            EXPECT_EQ(parts.size(), count);
            EXPECT_THAT(parts, Each(Ge(2)));
            EXPECT_EQ(std::accumulate(parts.begin(), parts.end(), std::int64_t{0}), total);
        }
    }
    expect_uniform(6, [&] { return random_partition(random, 5, 3); });
    expect_uniform(6, [&] { return random_partition(random, 2, 3, 0); });
    EXPECT_THAT(random_partition(random, 0, 0), IsEmpty());
}

TEST(SetterSequences, MakesEveryStringOfTheAlphabetEquallyOften) {
    Random random(9);
    expect_uniform(9, [&] { return random_string(random, 2, "xyz"); });
    EXPECT_EQ(random_string(random, 3, "q"), "qqq");
}

TEST(SetterSequences, RefusesImpossibleRequestsWithTheReason) {
    Random random(10);
    EXPECT_EQ(fault_of([&] { distinct_values(random, 10, 1, 5); }),
              "cannot pick 10 distinct values from the 5 in [1, 5]");
    EXPECT_EQ(fault_of([&] { random.integer(2, 1); }), "no integer lies in [2, 1]");
    EXPECT_EQ(fault_of([&] { random.pick(std::string()); }), "cannot pick from an empty list");
    EXPECT_EQ(fault_of([&] { random.chance(3, 2); }), "3 in 2 is not a probability");
    EXPECT_EQ(fault_of([&] { random_partition(random, 5, 3, 2); }), "cannot split 5 into 3 parts of at least 2");
    EXPECT_THAT(fault_of([&] { random_partition(random, 5, 0); }), HasSubstr("into 0 parts"));
    EXPECT_THAT(fault_of([&] { random_partition(random, -5, 2); }), HasSubstr("negative"));
    EXPECT_THAT(fault_of([&] { random_partition<std::uint64_t>(random, UINT64_MAX, 3, 0); }), HasSubstr("2^64"));
    EXPECT_THAT(fault_of([&] { random_array(random, SIZE_MAX, 0, 1); }), HasSubstr("was negative"));
    EXPECT_THAT(fault_of([&] { random_string(random, 1, ""); }), HasSubstr("empty alphabet"));
}

TEST(SetterTrees, AreTreesInEveryShapeAndSize) {
    Random random(11);
    for (const char* name : {"uniform", "shallow", "deep", "path", "star", "binary", "caterpillar", "broom"}) {
        for (std::size_t vertices = 1; vertices <= 30; ++vertices) {
            const auto edges = random_tree(random, vertices, tree_shape(name));
            ASSERT_EQ(edges.size(), vertices - 1) << name;
            ASSERT_TRUE(is_simple(vertices, edges) && is_connected(vertices, edges)) << name << ": " << text_of(edges);
        }
    }
}

TEST(SetterTrees, HaveTheHeightThatTheirShapePromises) {
    Random random(12);
    const auto height_of = [&](const char* name) { return height(rooted_tree(random, 1000, tree_shape(name))); };
    EXPECT_EQ(height_of("path"), 999U);
    EXPECT_EQ(height_of("star"), 1U);
    EXPECT_EQ(height_of("binary"), 9U);
    EXPECT_EQ(height_of("broom"), 500U);
    EXPECT_THAT(height_of("caterpillar"), ::testing::AnyOf(499U, 500U));
    EXPECT_LT(height_of("shallow"), 30U);
    EXPECT_GT(height_of("deep"), 300U);
}

TEST(SetterTrees, UniformGivesEachOfThe16TreesOnFourVerticesEquallyOften) {
    Random random(13);
    expect_uniform(16, [&] { return pairs_of(random_tree(random, 4)); });
}

TEST(SetterGraphs, AreSimpleAndIfAskedConnectedAtEveryDensity) {
    Random random(14);
    for (std::size_t vertices = 1; vertices <= 10; ++vertices) {
        for (std::size_t count = 0; count <= vertices * (vertices - 1) / 2; ++count) {
            const auto any = random_graph(random, vertices, count);
            ASSERT_TRUE(any.size() == count && is_simple(vertices, any)) << text_of(any);
            if (count + 1 < vertices) continue;
            const auto joined = connected_graph(random, vertices, count);
            ASSERT_TRUE(joined.size() == count && is_simple(vertices, joined) && is_connected(vertices, joined))
                << text_of(joined);
        }
    }
    expect_uniform(15, [&] { return pairs_of(random_graph(random, 4, 2)); });
}

TEST(SetterGraphs, CanBeCompleteOrHaveMorePairsThanFitIn32Bits) {
    Random random(15);
    EXPECT_TRUE(is_simple(150, connected_graph(random, 150, 150 * 149 / 2)));
    EXPECT_TRUE(is_simple(100'000, random_graph(random, 100'000, 1000)));
}

TEST(SetterGraphs, RefuseImpossibleRequestsWithTheReason) {
    Random random(16);
    EXPECT_EQ(fault_of([&] { random_graph(random, 4, 7); }), "a simple graph on 4 vertices has at most 6 edges, not 7");
    EXPECT_THAT(fault_of([&] { connected_graph(random, 4, 2); }), HasSubstr("at least 3 edges, not 2"));
    EXPECT_THAT(fault_of([&] { random_tree(random, 0); }), HasSubstr("at least one vertex"));
    EXPECT_THAT(fault_of([] { tree_shape("bush"); }), HasSubstr("\"caterpillar\""));
    std::vector<Edge> counted_from_one{{1, 2}};
    EXPECT_THAT(fault_of([&] { scramble(random, 2, counted_from_one); }), HasSubstr("count from 0"));
}

}  // namespace
}  // namespace xorjudge::setter::test
