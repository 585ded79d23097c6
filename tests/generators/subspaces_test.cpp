#include "generators/subspaces.hpp"

#include <gtest/gtest.h>

#include <set>

#include "solutions/linear_basis.hpp"

namespace xorjudge::setter {
namespace {

TEST(Subspaces, HaveExactlyTheRankAndWidthAskedFor) {
    Random random(1);
    for (std::size_t bits = 1; bits <= 64; ++bits) {
        for (std::size_t rank = 0; rank <= bits; ++rank) {
            const auto words = random_subspace(random, rank, bits);
            LinearBasis basis;
            for (const std::uint64_t word : words) ASSERT_TRUE(word <= UINT64_MAX >> (64 - bits) && basis.insert(word));
            ASSERT_EQ(basis.rank(), rank);
            ASSERT_TRUE(basis.contains(random_member(random, words)));
        }
    }
}

TEST(Subspaces, ReachAllSevenPlanesOfThreeBitsAndEveryMemberOfEach) {
    Random random(2);
    std::set<std::set<std::uint64_t>> planes;
    for (int round = 0; round < 200; ++round) {
        const auto words = random_subspace(random, 2, 3);
        std::set<std::uint64_t> members;
        for (int drawn = 0; drawn < 80; ++drawn) members.insert(random_member(random, words));
        ASSERT_EQ(members.size(), 4U);
        planes.insert(members);
    }
    EXPECT_EQ(planes.size(), 7U);
}

TEST(Subspaces, RefuseARankOrWidthThatCannotBe) {
    Random random(3);
    EXPECT_THROW(random_subspace(random, 4, 3), Fault);
    EXPECT_THROW(random_subspace(random, 0, 0), Fault);
    EXPECT_THROW(random_subspace(random, 1, 65), Fault);
    EXPECT_THROW(random_member(random, std::vector<std::uint64_t>(65)), Fault);
}

}  // namespace
}  // namespace xorjudge::setter
