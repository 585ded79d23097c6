// The two bases and the elimination against naive implementations, on every small input and on seeded wide ones.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/subspaces.hpp"
#include "solutions/gf2_elimination.hpp"
#include "solutions/linear_basis.hpp"
#include "solutions/suffix_basis.hpp"

namespace xorjudge {
namespace {

using Gf2Words = std::vector<std::uint64_t>;
using Gf2Table = std::vector<std::vector<int>>;

std::set<std::uint64_t> span_by_listing(std::span<const std::uint64_t> values) {
    std::set<std::uint64_t> span{0};
    for (const std::uint64_t value : values) {
        for (const std::uint64_t member : Gf2Words(span.begin(), span.end())) span.insert(member ^ value);
    }
    return span;
}

std::set<std::uint64_t> span_moved_by(const std::set<std::uint64_t>& span, std::uint64_t start) {
    std::set<std::uint64_t> moved;
    for (const std::uint64_t member : span) moved.insert(member ^ start);
    return moved;
}

std::vector<Gf2Words> every_gf2_list(std::size_t longest, std::uint64_t limit) {
    std::vector<Gf2Words> lists(1);
    for (std::size_t next = 0; lists[next].size() < longest; ++next) {
        for (std::uint64_t value = 0; value < limit; ++value) {
            lists.push_back(lists[next]);
            lists.back().push_back(value);
        }
    }
    return lists;
}

Gf2Words gf2_list_of_low_rank(setter::Random& random, std::size_t count, std::size_t rank) {
    const Gf2Words subspace = setter::random_subspace(random, rank, 64);
    Gf2Words values(count);
    for (std::uint64_t& value : values) value = setter::random_member(random, subspace);
    return values;
}

void expect_basis_like_its_listed_span(const Gf2Words& values, const Gf2Words& starts) {
    LinearBasis basis;
    for (std::size_t place = 0; place < values.size(); ++place) {
        const bool is_new = !span_by_listing(std::span(values).first(place)).contains(values[place]);
        ASSERT_EQ(basis.insert(values[place]), is_new);
    }
    const auto span = span_by_listing(values);
    ASSERT_EQ(std::size_t{1} << basis.rank(), span.size());
    for (const std::uint64_t start : starts) {
        const auto moved = span_moved_by(span, start);
        ASSERT_EQ(basis.contains(start), span.contains(start));
        ASSERT_EQ(basis.smallest(start), *moved.begin());
        ASSERT_EQ(basis.largest(start), *moved.rbegin());
    }
}

void expect_suffixes_like_fresh_bases(const Gf2Words& values, std::uint64_t start) {
    SuffixBasis suffixes;
    for (const std::uint64_t value : values) {
        suffixes.push_back(value);
        LinearBasis fresh;
        for (std::size_t first = suffixes.size() + 1; first-- > 0;) {
            if (first < suffixes.size()) fresh.insert(values[first]);
            ASSERT_EQ(suffixes.rank(first), fresh.rank());
            ASSERT_EQ(suffixes.largest(first, start), fresh.largest(start));
        }
    }
}

std::size_t gf2_rank_cell_by_cell(Gf2Table rows, std::size_t columns) {
    std::size_t rank = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t row = rank; row < rows.size(); ++row) {
            if (rows[row][column] == 1) std::swap(rows[row], rows[rank]);
        }
        if (rank == rows.size() || rows[rank][column] == 0) continue;
        for (std::size_t row = rank + 1; row < rows.size(); ++row) {
            if (rows[row][column] == 0) continue;
            for (std::size_t cell = column; cell < columns; ++cell) rows[row][cell] ^= rows[rank][cell];
        }
        ++rank;
    }
    return rank;
}

// A row is its coefficients and then its value.
void expect_system_like_its_table(const Gf2Table& rows, std::size_t unknowns) {
    Gf2System system(unknowns);
    std::size_t raised = 0;
    for (const std::vector<int>& row : rows) {
        Gf2Vector coefficients(unknowns);
        for (std::size_t place = 0; place < unknowns; ++place) {
            if (row[place] == 1) coefficients.flip(place);
        }
        if (system.add(coefficients, row.back() == 1)) ++raised;
    }
    ASSERT_EQ(system.rank(), gf2_rank_cell_by_cell(rows, unknowns));
    ASSERT_EQ(raised, system.rank());
    const auto solution = system.solve();
    ASSERT_EQ(solution.has_value(), gf2_rank_cell_by_cell(rows, unknowns + 1) == system.rank());
    if (!solution) return;
    for (const std::vector<int>& row : rows) {
        int sum = 0;
        for (std::size_t place = 0; place < unknowns; ++place) sum += (*solution)[place] ? row[place] : 0;
        ASSERT_EQ(sum % 2, row.back());
    }
}

TEST(LinearBasis, AgreesWithListingTheSpanOfEveryThreeValuesOfThreeBits) {
    for (const Gf2Words& values : every_gf2_list(3, 8))
        expect_basis_like_its_listed_span(values, {0, 1, 2, 5, 6, 7, 8});
}

TEST(LinearBasis, AgreesWithListingTheSpanOfWideDependentValues) {
    setter::Random random(1);
    for (std::size_t round = 0; round < 140; ++round) {
        const Gf2Words values = gf2_list_of_low_rank(random, 8, round % 7);
        expect_basis_like_its_listed_span(values, {0, values[0] ^ values[7], random.draw(UINT64_MAX)});
    }
}

TEST(LinearBasis, ReachesEveryWordAtRank64) {
    LinearBasis basis;
    for (int shift = 0; shift < 64; ++shift) EXPECT_TRUE(basis.insert(UINT64_MAX << shift));
    EXPECT_FALSE(basis.insert(12345));
    EXPECT_EQ(basis.largest(), UINT64_MAX);
    EXPECT_EQ(basis.smallest(UINT64_MAX), 0U);
}

TEST(SuffixBasis, AgreesWithAFreshBasisOnEveryRangeOfEveryFourValuesOfThreeBits) {
    for (const Gf2Words& values : every_gf2_list(4, 8)) expect_suffixes_like_fresh_bases(values, values.size() % 2);
}

TEST(SuffixBasis, AgreesWithAFreshBasisOnEveryRangeOfWideValues) {
    setter::Random random(2);
    for (const std::size_t rank : {0U, 1U, 5U, 30U, 63U, 64U}) {
        const Gf2Words values = gf2_list_of_low_rank(random, 80, rank);
        expect_suffixes_like_fresh_bases(values, random.draw(UINT64_MAX));
    }
}

TEST(Gf2Vector, FindsItsLastOneOnBothSidesOfEveryWordBoundary) {
    Gf2Vector bits(130);
    EXPECT_EQ(bits.last_one(), std::nullopt);
    for (std::size_t place = 0; place < bits.size(); ++place) {
        bits.flip(place);
        EXPECT_EQ(bits.last_one(), place);
        EXPECT_EQ(bits.dot(bits), place % 2 == 0);
    }
    bits ^= Gf2Vector(bits);
    EXPECT_EQ(bits, Gf2Vector(130));
}

TEST(Gf2System, AgreesWithCellByCellEliminationOnEverySystemOfUpToThreeEquationsAndUnknowns) {
    for (std::size_t unknowns = 0; unknowns <= 3; ++unknowns) {
        for (const Gf2Words& codes : every_gf2_list(3, std::uint64_t{2} << unknowns)) {
            Gf2Table rows;
            for (const std::uint64_t code : codes) {
                rows.emplace_back();
                for (std::size_t place = 0; place <= unknowns; ++place) rows.back().push_back((code >> place & 1) != 0);
            }
            expect_system_like_its_table(rows, unknowns);
        }
    }
}

TEST(Gf2System, AgreesWithCellByCellEliminationOnSparseAndDenseSystemsOfSeveralWords) {
    setter::Random random(3);
    for (const std::size_t unknowns : {63U, 64U, 65U, 129U}) {
        for (const std::size_t equations : {unknowns / 2, unknowns, unknowns + 3}) {
            for (const std::uint64_t one_in : {2U, 40U}) {
                Gf2Table rows(equations, std::vector<int>(unknowns + 1));
                for (std::vector<int>& row : rows) {
                    for (int& cell : row) cell = random.chance(1, one_in);
                }
                expect_system_like_its_table(rows, unknowns);
            }
        }
    }
}

}  // namespace
}  // namespace xorjudge
