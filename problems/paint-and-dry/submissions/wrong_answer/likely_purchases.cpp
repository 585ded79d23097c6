// Wrong: tries to buy only the 30 pieces that take longest to paint, and the 30 at either end of the order.
#include <algorithm>
#include <cstdint>
#include <functional>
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
    std::ranges::sort(pieces, std::greater{}, &Piece::drying);

    std::vector<std::size_t> longest(count);
    std::iota(longest.begin(), longest.end(), 0);
    std::ranges::sort(longest, std::greater{}, [&](std::size_t piece) { return pieces[piece].painting; });
    std::int64_t best = INT64_MAX;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(count, 30); ++rank) {
        for (const std::size_t bought : {longest[rank], rank, count - 1 - rank}) {
            std::int64_t clock = 0;
            std::int64_t latest = 0;
            for (std::size_t piece = 0; piece < count; ++piece) {
                if (piece == bought) continue;
                clock += pieces[piece].painting;
                latest = std::max(latest, clock + pieces[piece].drying);
            }
            best = std::min(best, latest);
        }
    }
    std::cout << best << '\n';
}
