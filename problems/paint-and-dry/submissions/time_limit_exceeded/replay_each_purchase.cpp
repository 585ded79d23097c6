// Too slow: goes through the sorted schedule again for each purchase. It skips pieces that are too short to set a
// record, and stops a replay as soon as it cannot set one. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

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

    std::int64_t without_buying = 0;
    std::int64_t total_painting = 0;
    for (const Piece& piece : pieces) {
        total_painting += piece.painting;
        without_buying = std::max(without_buying, total_painting + piece.drying);
    }
    std::int64_t best = without_buying;
    for (std::size_t bought = 0; bought < count; ++bought) {
        const Piece& purchase = pieces[bought];
        if (purchase.painting + purchase.drying <= without_buying - best) continue;
        std::int64_t clock = 0;
        std::int64_t latest = 0;
        for (std::size_t piece = 0; piece < count && latest < best; ++piece) {
            if (piece == bought) continue;
            clock += pieces[piece].painting;
            latest = std::max(latest, clock + pieces[piece].drying);
        }
        best = std::min(best, latest);
    }
    std::cout << best << '\n';
}
