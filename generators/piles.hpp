// Inputs that list games of piles: a line with T, and for each game a line with n and a line with the n piles.
// The functions that take `Arguments` are whole generators. Any arguments that they accept give games within the
// bounds.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/arguments.hpp"
#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/validator.hpp"
#include "generators/writer.hpp"

namespace xorjudge::setter {

using PileGame = std::vector<std::uint64_t>;

struct PileBounds {
    std::size_t games = 0;
    std::size_t total_piles = 0;  ///< Over all games; at least `games`
    std::uint64_t smallest = 0;   ///< 0 or 1
    std::uint64_t largest = 0;
};

inline void write_pile_games(Writer& out, const std::vector<PileGame>& games) {
    out.line(games.size());
    for (const PileGame& piles : games) {
        out.line(piles.size());
        out.line(piles);
    }
}

inline void validate_pile_games(Validator& in, const PileBounds& bounds) {
    const auto games = in.integer<std::size_t>("T", 1, bounds.games);
    in.newline();
    std::size_t total = 0;
    for (std::size_t game = 0; game < games; ++game) {
        const auto count = in.integer<std::size_t>("n", 1, bounds.total_piles);
        total += count;
        in.require(total <= bounds.total_piles, "the sum of n is over ", bounds.total_piles);
        in.newline();
        in.integers<std::uint64_t>("a pile", count, bounds.smallest, bounds.largest);
        in.newline();
    }
}

/// `count` piles from [0, high] whose XOR is `sum`, which is at most `high`. Not uniform.
inline PileGame piles_with_xor(Random& random, std::size_t count, std::uint64_t high, std::uint64_t sum) {
    ensure(count > 0 && sum <= high, "cannot make ", count, " piles of at most ", high, " with the XOR ", sum);
    if (count == 1 || high == 0) return PileGame(count, sum);
    PileGame piles = random_array<std::uint64_t>(random, count - 2, 0, high);
    for (const std::uint64_t pile : piles) sum ^= pile;
    // One pile fixes the top bit, so that the last cannot exceed `high`.
    const std::uint64_t top = std::bit_floor(high);
    piles.push_back(sum >= top ? random.integer<std::uint64_t>(top, high) : random.draw(top - 1));
    piles.push_back(sum ^ piles.back());
    shuffle(random, piles);
    return piles;
}

/// `t` games that share `total` piles from [`min`, `max`] at random. It can give every valid list of games.
inline std::vector<PileGame> random_pile_games(Arguments& arguments, Random& random, const PileBounds& bounds) {
    const auto count = arguments.integer<std::size_t>("t", 1, bounds.games);
    const auto total = arguments.integer<std::size_t>("total", count, bounds.total_piles);
    const auto low = arguments.integer_or<std::uint64_t>("min", bounds.smallest, bounds.largest, bounds.smallest);
    const auto high = arguments.integer_or<std::uint64_t>("max", low, bounds.largest, bounds.largest);
    std::vector<PileGame> games;
    for (const std::size_t size : random_partition<std::size_t>(random, total, count)) {
        games.push_back(random_array<std::uint64_t>(random, size, low, high));
    }
    return games;
}

/// Every game of exactly `n` piles of at most `max` stones.
inline std::vector<PileGame> every_pile_game(Arguments& arguments, const PileBounds& bounds) {
    const auto size = arguments.integer<std::size_t>("n", 1, bounds.total_piles);
    const std::size_t max_games = std::min(bounds.games, bounds.total_piles / size);
    const auto games_with = [&](std::uint64_t choices) {
        std::uint64_t count = 1;
        for (std::size_t pile = 0; pile < size && count <= max_games; ++pile) count *= choices;
        return count;
    };
    std::uint64_t highest = bounds.smallest;
    while (highest < bounds.largest && games_with(highest - bounds.smallest + 2) <= max_games) ++highest;
    const std::uint64_t choices =
        arguments.integer<std::uint64_t>("max", bounds.smallest, highest) - bounds.smallest + 1;

    std::vector<PileGame> games(games_with(choices));
    for (std::size_t game = 0; game < games.size(); ++game) {
        for (std::uint64_t digits = game; games[game].size() < size; digits /= choices) {
            games[game].push_back(bounds.smallest + digits % choices);
        }
    }
    return games;
}

/// `t` games of `n` piles of at most `max` stones, whose XOR is 0 or else one bit from `low_bit` to `high_bit`, about
/// equally often. Uniformly random piles make weak tests: their XOR is nearly always non-zero even in the low bits.
/// If the bounds forbid empty piles, those are removed, and a game with no piles left gets one pile of one stone.
inline std::vector<PileGame> nearly_balanced_pile_games(Arguments& arguments, Random& random,
                                                        const PileBounds& bounds) {
    std::vector<PileGame> games(arguments.integer<std::size_t>("t", 1, bounds.games));
    const auto size = arguments.integer<std::size_t>("n", 1, bounds.total_piles / games.size());
    const auto high = arguments.integer_or<std::uint64_t>("max", 1, bounds.largest, bounds.largest);
    const int top_bit = static_cast<int>(std::bit_width(high)) - 1;
    const auto low_bit = arguments.integer_or<int>("low_bit", 0, top_bit, 0);
    const auto high_bit = arguments.integer_or<int>("high_bit", low_bit, top_bit, top_bit);
    for (PileGame& piles : games) {
        const std::uint64_t sum = random.chance(1, 2) ? std::uint64_t{1} << random.integer<int>(low_bit, high_bit) : 0;
        piles = piles_with_xor(random, size, high, sum);
        if (bounds.smallest > 0) std::erase(piles, std::uint64_t{0});
        if (piles.empty()) piles.push_back(1);
    }
    return games;
}

}  // namespace xorjudge::setter
