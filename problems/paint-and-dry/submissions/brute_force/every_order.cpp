// Tries every order of the pieces, and buys the first piece of the order. O(n! n), so it gives up on a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

struct Piece {
    std::int64_t painting = 0;
    std::int64_t drying = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<Piece> pieces(count);
    for (Piece& piece : pieces) std::cin >> piece.painting >> piece.drying;
    if (count > 9) return 1;

    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::int64_t best = INT64_MAX;
    do {
        std::int64_t clock = 0;
        std::int64_t latest = 0;
        for (std::size_t turn = 1; turn < count; ++turn) {
            clock += pieces[order[turn]].painting;
            latest = std::max(latest, clock + pieces[order[turn]].drying);
        }
        best = std::min(best, latest);
    } while (std::next_permutation(order.begin(), order.end()));
    std::cout << best << '\n';
}
