// Nim, where a move takes stones from one pile and a player who cannot move loses, and two of its variants.
// By Bouton's theorem, the player to move loses exactly when the XOR of the piles is 0.
// Any 64-bit pile sizes, and any number of piles, including 0. O(n) time, O(1) memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace xorjudge {

constexpr std::uint64_t nim_sum(std::span<const std::uint64_t> piles) {
    std::uint64_t sum = 0;
    for (const std::uint64_t pile : piles) sum ^= pile;
    return sum;
}

constexpr bool first_player_wins_nim(std::span<const std::uint64_t> piles) {
    return nim_sum(piles) != 0;
}

struct NimMove {
    std::size_t pile = 0;  ///< Counted from 0
    std::uint64_t take = 0;

    bool operator==(const NimMove&) const = default;
};

/// The winning move in the first pile that has one, or nothing if the player to move loses. No pile has two.
constexpr std::optional<NimMove> winning_nim_move(std::span<const std::uint64_t> piles) {
    const std::uint64_t sum = nim_sum(piles);
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        const std::uint64_t left = piles[pile] ^ sum;
        if (left < piles[pile]) return NimMove{pile, piles[pile] - left};
    }
    return std::nullopt;
}

/// Whoever takes the last stone loses, so a player who finds no stones has won.
constexpr bool first_player_wins_misere_nim(std::span<const std::uint64_t> piles) {
    const bool has_large_pile = std::any_of(piles.begin(), piles.end(), [](std::uint64_t pile) { return pile > 1; });
    return first_player_wins_nim(piles) == has_large_pile;
}

/// A move takes stones one step down, and from `steps[0]` out of the game. Only every second step counts as a pile.
constexpr std::uint64_t staircase_nim_sum(std::span<const std::uint64_t> steps) {
    std::uint64_t sum = 0;
    for (std::size_t step = 0; step < steps.size(); step += 2) sum ^= steps[step];
    return sum;
}

/// A winning move brings one of those piles to the size that balances the rest: by moving stones off it, or onto it.
constexpr std::size_t count_winning_staircase_moves(std::span<const std::uint64_t> steps) {
    const std::uint64_t sum = staircase_nim_sum(steps);
    if (sum == 0) return 0;
    std::size_t moves = 0;
    for (std::size_t step = 0; step < steps.size(); step += 2) {
        const std::uint64_t wanted = steps[step] ^ sum;
        const std::uint64_t above = step + 1 < steps.size() ? steps[step + 1] : 0;
        if (wanted < steps[step] || wanted - steps[step] <= above) ++moves;
    }
    return moves;
}

}  // namespace xorjudge
