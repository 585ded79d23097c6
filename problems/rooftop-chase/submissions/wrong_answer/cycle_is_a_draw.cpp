// Wrong: searches forwards, calls a position on the stack a draw, and remembers results that rest on that guess.
#include <algorithm>
#include <iostream>
#include <vector>

using Table = std::vector<std::vector<int>>;

constexpr int undecided = -1;
constexpr int unvisited = -2;

int search(const Table& targets, Table& lengths, int mover, int other) {
    if (mover == other) return 0;
    int& length = lengths[mover][other];
    if (length != unvisited) return length;
    length = undecided;
    int fastest_win = undecided;
    int slowest_loss = 0;
    bool can_draw = false;
    for (const int target : targets[mover]) {
        const int next = search(targets, lengths, other, target);
        if (next == undecided) {
            can_draw = true;
        } else if (next % 2 == 1) {
            slowest_loss = std::max(slowest_loss, next + 1);
        } else if (fastest_win == undecided || next + 1 < fastest_win) {
            fastest_win = next + 1;
        }
    }
    length = fastest_win != undecided || can_draw ? fastest_win : slowest_loss;
    return length;
}

Table chase_lengths(const Table& targets) {
    const int roofs = static_cast<int>(targets.size());
    Table lengths(roofs, std::vector<int>(roofs, unvisited));
    for (int mover = 0; mover < roofs; ++mover) {
        for (int other = 0; other < roofs; ++other) search(targets, lengths, mover, other);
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
