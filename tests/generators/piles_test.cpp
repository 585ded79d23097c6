#include "generators/piles.hpp"

#include <set>
#include <string>
#include <vector>

#include "solutions/nim.hpp"
#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

constexpr PileBounds small_pile_bounds{.games = 30, .total_piles = 100, .smallest = 1, .largest = 21};

Finished validate_small_piles(const std::string& text) {
    return run_on(text, [](const Streams& streams) {
        return run_validator([](Validator& in) { validate_pile_games(in, small_pile_bounds); }, streams);
    });
}

void expect_valid_small_piles(const std::vector<PileGame>& games) {
    Writer out;
    write_pile_games(out, games);
    const Finished finished = validate_small_piles(std::string(out.pending()));
    EXPECT_EQ(finished.exit_code, exit_accepted) << finished.errors;
}

Arguments pile_arguments(std::vector<const char*> words) {
    words.insert(words.begin(), "generator");
    return {static_cast<int>(words.size()), words.data()};
}

TEST(PileGames, AreWrittenAsACountAndThenTwoLinesEach) {
    Writer out;
    write_pile_games(out, {{4}, {1, 2}});
    EXPECT_EQ(out.pending(), "2\n1\n4\n2\n1 2\n");
}

TEST(PileGames, AreRefusedJustPastEachBound) {
    for (const char* text : {"0\n", "31\n", "1\n0\n\n", "1\n1\n0\n", "1\n1\n22\n", "1\n2\n1\n"}) {
        EXPECT_EQ(validate_small_piles(text).exit_code, exit_rejected) << text;
    }
    EXPECT_THAT(validate_small_piles("2\n1\n1\n100\n").errors, ::testing::HasSubstr("the sum of n is over 100"));
}

TEST(PileGames, CanHaveAnyXorUpToTheLargestPile) {
    Random random(1);
    for (const std::uint64_t high : std::vector<std::uint64_t>{0, 1, 2, 5, 7, 8, 1000, UINT64_MAX}) {
        for (std::size_t round = 0; round < 200; ++round) {
            const std::size_t count = 1 + round % 5;
            const std::uint64_t sum = random.draw(high);
            const PileGame piles = piles_with_xor(random, count, high, sum);
            ASSERT_EQ(piles.size(), count);
            ASSERT_EQ(nim_sum(piles), sum);
            ASSERT_LE(std::ranges::max(piles), high);
        }
    }
    EXPECT_THAT(fault_of([&] { piles_with_xor(random, 2, 4, 5); }), ::testing::StartsWith("cannot make 2 piles"));
    EXPECT_THAT(fault_of([&] { piles_with_xor(random, 0, 4, 0); }), ::testing::StartsWith("cannot make 0 piles"));
}

TEST(PileGames, AtRandomGiveEveryListEquallyOften) {
    Random random(2);
    Arguments tiny = pile_arguments({"t=2", "total=3", "min=4", "max=5"});
    expect_uniform(16, [&] { return random_pile_games(tiny, random, small_pile_bounds); });
    Arguments largest = pile_arguments({"t=30", "total=100"});
    expect_valid_small_piles(random_pile_games(largest, random, small_pile_bounds));
}

TEST(PileGames, CanBeListedInFullIfTheyFitTheBounds) {
    Arguments fits = pile_arguments({"n=3", "max=3"});
    const std::vector<PileGame> games = every_pile_game(fits, small_pile_bounds);
    expect_valid_small_piles(games);
    std::vector<PileGame> expected(27);
    for (std::uint64_t game = 0; game < 27; ++game) expected[game] = {1 + game / 9, 1 + game / 3 % 3, 1 + game % 3};
    EXPECT_THAT(games, ::testing::UnorderedElementsAreArray(expected));

    Arguments too_many = pile_arguments({"n=3", "max=4"});
    EXPECT_THAT(fault_of([&] { every_pile_game(too_many, small_pile_bounds); }), ::testing::HasSubstr("argument max"));
}

TEST(PileGames, NearlyBalancedHaveNoXorButZeroOrOneChosenBit) {
    Random random(3);
    Arguments arguments = pile_arguments({"t=30", "n=3", "low_bit=1", "high_bit=2"});
    PileBounds bounds = small_pile_bounds;
    bounds.smallest = 0;
    std::set<std::uint64_t> sums;
    for (const PileGame& piles : nearly_balanced_pile_games(arguments, random, bounds)) sums.insert(nim_sum(piles));
    EXPECT_THAT(sums, ::testing::ElementsAre(0U, 2U, 4U));
}

TEST(PileGames, NearlyBalancedStayValidWhereNoPileMayBeEmpty) {
    Random random(4);
    for (const char* size : {"n=1", "n=2", "n=3"}) {
        for (const char* largest : {"max=1", "max=21"}) {
            Arguments arguments = pile_arguments({"t=30", size, largest});
            expect_valid_small_piles(nearly_balanced_pile_games(arguments, random, small_pile_bounds));
        }
    }
}

}  // namespace
}  // namespace xorjudge::setter::test
