// Too slow: sweeps over all positions once for each length, with vector instructions on bitsets. A chase can have
// n^2 / 2 jumps. O((n^2 + nm) / 256) for each length.
#pragma GCC optimize("O3,unroll-loops")

#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2,bmi")
#endif

using Table = std::vector<std::vector<int>>;

constexpr int undecided = -1;
constexpr int words = ({{max_n}} + 63) / 64;

struct alignas(32) Row {
    std::uint64_t bits[words] = {};
};

void flip(Row& row, int roof) {
    row.bits[roof / 64] ^= std::uint64_t{1} << (roof % 64);
}

// The roofs of the other cat for which the position is still open, and is decided by this sweep.
Row newly_decided(const Row& open, const std::vector<int>& targets, const std::vector<Row>& known, bool winning) {
    Row found;
    for (const int target : targets) {
        for (int word = 0; word < words; ++word) found.bits[word] |= known[target].bits[word];
    }
    const std::uint64_t invert = winning ? 0 : UINT64_MAX;
    for (int word = 0; word < words; ++word) found.bits[word] = (found.bits[word] ^ invert) & open.bits[word];
    return found;
}

Table chase_lengths(const Table& targets) {
    const int roofs = static_cast<int>(targets.size());
    Table lengths(roofs, std::vector<int>(roofs, undecided));
    // `open` has a row for each roof of the cat to move, and the other two for each roof of the waiting cat.
    std::vector<Row> open(roofs);
    std::vector<Row> lost(roofs);
    std::vector<Row> not_won(roofs);
    for (int mover = 0; mover < roofs; ++mover) {
        for (int other = 0; other < roofs; ++other) {
            flip(not_won[other], mover);
            flip(mover == other ? lost[mover] : open[mover], other);
        }
    }
    for (int length = 0;; ++length) {
        const bool winning = length % 2 == 1;
        bool changed = false;
        for (int mover = 0; mover < roofs; ++mover) {
            const Row found = newly_decided(open[mover], targets[mover], winning ? lost : not_won, winning);
            std::uint64_t any = 0;
            for (const std::uint64_t bits : found.bits) any |= bits;
            if (any == 0) continue;
            changed = true;
            for (int word = 0; word < words; ++word) {
                for (std::uint64_t bits = found.bits[word]; bits != 0; bits &= bits - 1) {
                    const int other = 64 * word + std::countr_zero(bits);
                    lengths[mover][other] = length;
                    flip(open[mover], other);
                    flip(winning ? not_won[other] : lost[other], mover);
                }
            }
        }
        if (length > 0 && !changed) return lengths;
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int roofs = 0;
    int jumps = 0;
    std::cin >> roofs >> jumps;
    Table targets(roofs);
    for (int jump = 0; jump < jumps; ++jump) {
        int from = 0;
        int to = 0;
        std::cin >> from >> to;
        targets[from - 1].push_back(to - 1);
    }
    const Table lengths = chase_lengths(targets);
    int starts = 0;
    std::cin >> starts;
    for (int start = 0; start < starts; ++start) {
        int first = 0;
        int second = 0;
        std::cin >> first >> second;
        const int length = lengths[first - 1][second - 1];
        if (length == undecided) {
            std::cout << "Draw\n";
        } else {
            std::cout << (length % 2 == 1 ? "First " : "Second ") << length << '\n';
        }
    }
}
