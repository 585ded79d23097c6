// Who wins Nim, where a move takes stones from one pile and a player who cannot move loses.
// By Bouton's theorem, the player to move loses exactly when the XOR of the piles is 0.
// Any 64-bit pile sizes, and any number of piles, none included. O(n) time, O(1) memory.
#pragma once

#include <cstdint>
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

}  // namespace xorjudge
