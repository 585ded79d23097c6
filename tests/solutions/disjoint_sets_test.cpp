// Disjoint sets, against an array of labels that is rewritten at every union.
#include "solutions/disjoint_sets.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "generators/random.hpp"

namespace xorjudge {
namespace {

TEST(DisjointSets, AgreeWithAnArrayOfLabels) {
    setter::Random random(1);
    for (std::size_t count = 1; count <= 20; ++count) {
        DisjointSets sets(count);
        std::vector<std::size_t> labels(count);
        std::iota(labels.begin(), labels.end(), std::size_t{0});
        for (std::size_t round = 0; round < 2 * count; ++round) {
            const std::size_t first = random.index(count);
            const std::size_t second = random.index(count);
            const std::size_t kept = labels[first];
            const std::size_t lost = labels[second];
            ASSERT_EQ(sets.unite(first, second), kept != lost);
            std::ranges::replace(labels, lost, kept);
            for (std::size_t element = 0; element < count; ++element) {
                ASSERT_EQ(sets.size(element), static_cast<std::size_t>(std::ranges::count(labels, labels[element])));
                for (std::size_t other = 0; other < count; ++other) {
                    ASSERT_EQ(sets.find(element) == sets.find(other), labels[element] == labels[other]);
                }
            }
        }
    }
}

TEST(DisjointSets, TheLargerSetKeepsItsRepresentative) {
    DisjointSets sets(4);
    sets.unite(1, 2);
    const std::size_t representative = sets.find(1);
    sets.unite(0, 1);
    sets.unite(2, 3);
    EXPECT_EQ(sets.find(0), representative);
    EXPECT_EQ(sets.find(3), representative);
}

}  // namespace
}  // namespace xorjudge
