// Finds who can force a win within 0, 1, 2, ... jumps, straight from the rules, until one more jump changes nothing.
// O(n^2 + nm) for each length.
#include <iostream>
#include <string>
#include <vector>

using Table = std::vector<std::vector<int>>;

enum class Winner { nobody, first, second };

struct Result {
    Winner winner = Winner::nobody;
    int length = 0;
};

using Results = std::vector<std::vector<Result>>;

Winner winner_within(int limit, const std::vector<int>& targets, int other, const Results& shorter) {
    bool all_lose = true;
    for (const int target : targets) {
        if (limit == 0) return Winner::nobody;
        if (target == other || shorter[other][target].winner == Winner::second) return Winner::first;
        if (shorter[other][target].winner != Winner::first) all_lose = false;
    }
    return all_lose ? Winner::second : Winner::nobody;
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
    Results results(roofs, std::vector<Result>(roofs));
    for (int limit = 0;; ++limit) {
        const Results shorter = results;
        bool changed = false;
        for (int mover = 0; mover < roofs; ++mover) {
            for (int other = 0; other < roofs; ++other) {
                if (mover == other || shorter[mover][other].winner != Winner::nobody) continue;
                results[mover][other] = {winner_within(limit, targets[mover], other, shorter), limit};
                if (results[mover][other].winner != Winner::nobody) changed = true;
            }
        }
        if (limit > 0 && !changed) break;
    }
    int starts = 0;
    std::cin >> starts;
    for (int start = 0; start < starts; ++start) {
        int first = 0;
        int second = 0;
        std::cin >> first >> second;
        const auto [winner, length] = results[first - 1][second - 1];
        if (winner == Winner::nobody) std::cout << "Draw\n";
        if (winner == Winner::first) std::cout << "First " << length << '\n';
        if (winner == Winner::second) std::cout << "Second " << length << '\n';
    }
}
