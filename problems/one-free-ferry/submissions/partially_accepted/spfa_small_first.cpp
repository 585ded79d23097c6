// Too slow for subtasks 3 and 4: SPFA that puts a state at the front of the queue if it is cheaper than the state
// there. At least quadratic in the worst case.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <deque>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::int64_t unreached = 1'000'000'000'000'000'000;

// The state 2v is island v with the voucher, and 2v + 1 is island v without it. Islands count from 0.
struct Move {
    int state = 0;
    int price = 0;
};

using Moves = std::vector<std::vector<Move>>;

Moves read_moves() {
    int islands = 0;
    int links = 0;
    std::cin >> islands >> links;
    Moves moves(2 * islands);
    for (int link = 0; link < links; ++link) {
        int first = 0;
        int second = 0;
        int price = 0;
        bool is_ferry = false;
        std::cin >> first >> second >> price >> is_ferry;
        const auto add = [&](int from, int to) {
            moves[2 * from].push_back({2 * to, price});
            moves[2 * from + 1].push_back({2 * to + 1, price});
            if (is_ferry) moves[2 * from].push_back({2 * to + 1, 0});
        };
        add(first - 1, second - 1);
        add(second - 1, first - 1);
    }
    return moves;
}

std::vector<std::int64_t> least_prices(const Moves& moves) {
    std::vector<std::int64_t> best(moves.size(), unreached);
    best[0] = 0;
    std::vector<char> is_queued(moves.size());
    std::deque<int> queue{0};
    while (!queue.empty()) {
        const int state = queue.front();
        const std::int64_t paid = best[state];
        queue.pop_front();
        is_queued[state] = false;
        for (const Move& move : moves[state]) {
            if (paid + move.price >= best[move.state]) continue;
            best[move.state] = paid + move.price;
            if (is_queued[move.state]) continue;
            is_queued[move.state] = true;
            if (!queue.empty() && best[move.state] < best[queue.front()]) {
                queue.push_front(move.state);
            } else {
                queue.push_back(move.state);
            }
        }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const std::vector<std::int64_t> best = least_prices(read_moves());
    for (std::size_t state = 2; state < best.size(); state += 2) {
        const std::int64_t price = std::min(best[state], best[state + 1]);
        std::cout << (price == unreached ? -1 : price) << '\n';
    }
}
