// Retrograde analysis of the positions (cat to move, other cat). In order of length, a position is won by its first
// move to a loss, and lost by its last move to a win. O(n^2 + nm + q).
#include <deque>
#include <iostream>
#include <utility>
#include <vector>

using Table = std::vector<std::vector<int>>;

constexpr int undecided = -1;

// An odd length is a win for the cat to move, and an even length is a loss.
Table chase_lengths(const Table& targets) {
    const int roofs = static_cast<int>(targets.size());
    Table sources(roofs);
    Table lengths(roofs, std::vector<int>(roofs, undecided));
    Table open_moves;
    std::deque<std::pair<int, int>> decided;
    for (int mover = 0; mover < roofs; ++mover) {
        for (const int target : targets[mover]) sources[target].push_back(mover);
        open_moves.emplace_back(roofs, static_cast<int>(targets[mover].size()));
        for (int other = 0; other < roofs; ++other) {
            if (other != mover && !targets[mover].empty()) continue;
            lengths[mover][other] = 0;
            decided.emplace_back(mover, other);
        }
    }
    while (!decided.empty()) {
        const auto [waiting, landed] = decided.front();
        decided.pop_front();
        const int length = lengths[waiting][landed];
        for (const int source : sources[landed]) {
            if (lengths[source][waiting] != undecided) continue;
            --open_moves[source][waiting];
            if (length % 2 == 1 && open_moves[source][waiting] > 0) continue;
            lengths[source][waiting] = length + 1;
            decided.emplace_back(source, waiting);
        }
    }
    return lengths;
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
