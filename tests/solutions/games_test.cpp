// Nim's moves and variants, Grundy numbers and nimbers, against searches that know only the rules.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"
#include "solutions/grundy.hpp"
#include "solutions/nim.hpp"
#include "solutions/nimbers.hpp"

namespace xorjudge {
namespace {

using GamePosition = std::vector<std::uint64_t>;
using HackenbushEdges = std::vector<std::pair<std::size_t, std::size_t>>;

std::size_t least_number_not_in(const std::set<std::size_t>& numbers) {
    std::size_t number = 0;
    while (numbers.contains(number)) ++number;
    return number;
}

class SearchedGame {
public:
    using Moves = std::vector<GamePosition> (*)(const GamePosition&);

    explicit SearchedGame(Moves moves) : moves_(moves) {}

    std::size_t number(const GamePosition& position) {
        if (const auto found = known_.find(position); found != known_.end()) return found->second;
        std::set<std::size_t> reached;
        for (const GamePosition& next : moves_(position)) reached.insert(number(next));
        return known_[position] = least_number_not_in(reached);
    }

    std::vector<GamePosition> after_winning_moves(const GamePosition& position) {
        std::vector<GamePosition> next = moves_(position);
        std::erase_if(next, [&](const GamePosition& left) { return number(left) != 0; });
        return next;
    }

private:
    Moves moves_;
    std::map<GamePosition, std::size_t> known_;
};

std::vector<GamePosition> after_moving_stones(const GamePosition& piles, bool one_step_down) {
    std::vector<GamePosition> positions;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        for (GamePosition next = piles; next[pile] > 0;) {
            --next[pile];
            if (one_step_down && pile > 0) ++next[pile - 1];
            positions.push_back(next);
        }
    }
    return positions;
}

std::vector<GamePosition> after_nim_moves(const GamePosition& piles) {
    return after_moving_stones(piles, false);
}

/// A position holds the parent of each vertex from 1 on, or `fallen`. A parent is smaller than its child.
std::vector<GamePosition> after_hackenbush_cuts(const GamePosition& parents) {
    constexpr std::uint64_t fallen = UINT64_MAX;
    std::vector<GamePosition> positions;
    for (std::size_t cut = 0; cut < parents.size(); ++cut) {
        if (parents[cut] == fallen) continue;
        GamePosition next = parents;
        next[cut] = fallen;
        for (std::uint64_t& parent : next) {
            if (parent != fallen && parent != 0 && next[parent - 1] == fallen) parent = fallen;
        }
        positions.push_back(next);
    }
    return positions;
}

/// Every list of up to `longest` numbers in which the one at each place is below `limit(place)`.
template <class Limit>
std::vector<GamePosition> every_game_position(std::size_t longest, const Limit& limit) {
    std::vector<GamePosition> positions(1);
    for (std::size_t next = 0; positions[next].size() < longest; ++next) {
        for (std::uint64_t value = 0; value < limit(positions[next].size()); ++value) {
            positions.push_back(positions[next]);
            positions.back().push_back(value);
        }
    }
    return positions;
}

std::vector<GamePosition> every_four_small_piles() {
    return every_game_position(4, [](std::size_t) { return 5U; });
}

TEST(WinningNimMove, IsTheFirstThatGameSearchFinds) {
    SearchedGame nim(after_nim_moves);
    for (const GamePosition& piles : every_four_small_piles()) {
        const std::vector<GamePosition> winning = nim.after_winning_moves(piles);
        const std::optional<NimMove> move = winning_nim_move(piles);
        ASSERT_EQ(move.has_value(), !winning.empty());
        if (!move) continue;
        GamePosition left = piles;
        left[move->pile] -= move->take;
        ASSERT_EQ(left, winning.front());
    }
}

TEST(WinningNimMove, TakesAll64Bits) {
    EXPECT_EQ(winning_nim_move(GamePosition{0, UINT64_MAX}), (NimMove{1, UINT64_MAX}));
}

TEST(MisereNim, AgreesWithSearchingAGameWhereTheLastStoneMayNotBeTaken) {
    SearchedGame misere([](const GamePosition& piles) {
        std::vector<GamePosition> next = after_nim_moves(piles);
        std::erase(next, GamePosition(piles.size()));
        return next;
    });
    for (const GamePosition& piles : every_four_small_piles()) {
        const bool has_won_already = piles == GamePosition(piles.size());
        ASSERT_EQ(first_player_wins_misere_nim(piles), has_won_already || misere.number(piles) != 0);
    }
}

TEST(StaircaseNim, AgreesWithGameSearchOnTheWinnerAndTheNumberOfWinningMoves) {
    SearchedGame staircase([](const GamePosition& steps) { return after_moving_stones(steps, true); });
    for (const GamePosition& steps : every_game_position(4, [](std::size_t) { return 4U; })) {
        ASSERT_EQ(staircase_nim_sum(steps) != 0, staircase.number(steps) != 0);
        ASSERT_EQ(count_winning_staircase_moves(steps), staircase.after_winning_moves(steps).size());
    }
}

TEST(GrundyNumbers, AgreeWithSetsOfReachedNumbersOnRandomGames) {
    setter::Random random(1);
    for (std::size_t count = 0; count < 40; ++count) {
        std::vector<std::vector<std::size_t>> moves(count);
        std::vector<std::size_t> expected;
        for (std::size_t position = 0; position < count; ++position) {
            std::set<std::size_t> reached;
            for (std::size_t left = random.index(2 * position + 1); left > 0; --left) {
                moves[position].push_back(random.index(position));
                reached.insert(expected[moves[position].back()]);
            }
            expected.push_back(least_number_not_in(reached));
        }
        const auto for_each_move = [&](std::size_t from, const auto& visit) {
            std::ranges::for_each(moves[from], visit);
        };
        ASSERT_EQ(grundy_numbers(count, for_each_move), expected);
    }
}

TEST(SubtractionGrundyNumbers, AgreeWithSetsOfReachedNumbersForAmountsInAnyOrder) {
    setter::Random random(2);
    for (std::size_t largest = 0; largest < 60; ++largest) {
        const auto amounts = setter::distinct_values<std::size_t>(random, largest % 6, 1, 12);
        std::vector<std::size_t> expected;
        for (std::size_t pile = 0; pile <= largest; ++pile) {
            std::set<std::size_t> reached;
            for (std::size_t left = 0; left < pile; ++left) {
                if (std::ranges::count(amounts, pile - left) > 0) reached.insert(expected[left]);
            }
            expected.push_back(least_number_not_in(reached));
        }
        ASSERT_EQ(subtraction_grundy_numbers(amounts, largest), expected);
    }
}

TEST(Hackenbush, AgreesWithGameSearchOnEveryTreeOfUpToSixEdgesHoweverItIsListed) {
    setter::Random random(3);
    SearchedGame hackenbush(after_hackenbush_cuts);
    for (const GamePosition& parents : every_game_position(6, [](std::size_t place) { return place + 1; })) {
        std::vector<setter::Edge> edges(parents.size());
        for (std::size_t edge = 0; edge < edges.size(); ++edge) edges[edge] = {parents[edge], edge + 1};
        setter::scramble(random, edges.size() + 1, edges, 1);
        HackenbushEdges pairs(edges.size());
        std::ranges::transform(edges, pairs.begin(), [](setter::Edge edge) { return std::pair(edge.from, edge.to); });
        ASSERT_EQ(hackenbush_grundy_number(pairs), hackenbush.number(parents));
    }
}

TEST(Hackenbush, TakesAPathTooDeepForRecursion) {
    HackenbushEdges path(300'000);
    for (std::size_t edge = 0; edge < path.size(); ++edge) path[edge] = {edge, edge + 1};
    EXPECT_EQ(hackenbush_grundy_number(path), path.size());
}

TEST(NimProduct, AgreesWithItsDefinitionBelow32) {
    constexpr std::size_t limit = 32;
    std::size_t products[limit][limit]{};
    for (std::size_t left = 0; left < limit; ++left) {
        for (std::size_t right = 0; right < limit; ++right) {
            std::set<std::size_t> excluded;
            for (std::size_t x = 0; x < left; ++x) {
                for (std::size_t y = 0; y < right; ++y) {
                    excluded.insert(products[x][right] ^ products[left][y] ^ products[x][y]);
                }
            }
            products[left][right] = least_number_not_in(excluded);
            ASSERT_EQ(nim_product(left, right), products[left][right]) << left << " by " << right;
        }
    }
}

// Together with the field's laws, these two rules fix every product.
TEST(NimProduct, KeepsTheRulesForEveryFermatPower) {
    for (int bits = 1; bits < 64; bits *= 2) {
        const std::uint64_t power = std::uint64_t{1} << bits;
        EXPECT_EQ(nim_product(power, power), power / 2 * 3);
        for (std::uint64_t lower = 1; lower < power; lower *= 2) EXPECT_EQ(nim_product(lower, power), lower * power);
    }
}

TEST(NimProduct, KeepsTheLawsOfAFieldOnFullWidthFactors) {
    setter::Random random(4);
    for (int round = 0; round < 300; ++round) {
        const std::uint64_t a = random.draw(UINT64_MAX);
        const std::uint64_t b = random.draw(UINT64_MAX);
        const auto c = random.any_magnitude<std::uint64_t>(0, UINT64_MAX);
        ASSERT_EQ(nim_product(a, b), nim_product(b, a));
        ASSERT_EQ(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
        ASSERT_EQ(nim_product(a, b ^ c), nim_product(a, b) ^ nim_product(a, c));
        std::uint64_t power = a;
        for (int squaring = 0; squaring < 64; ++squaring) power = nim_product(power, power);
        ASSERT_EQ(power, a);
    }
}

}  // namespace
}  // namespace xorjudge
