// Wrong: the sum of the painting times has 32 bits.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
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

    std::vector<std::int64_t> dry_at;
    std::uint32_t clock = 0;
    for (const Piece& piece : pieces) {
        clock += piece.painting;
        dry_at.push_back(clock + piece.drying);
    }
    std::vector<std::int64_t> latest_from(count + 1);
    for (std::size_t piece = count; piece > 0; --piece)
        latest_from[piece - 1] = std::max(latest_from[piece], dry_at[piece - 1]);

    std::int64_t best = latest_from.front();
    std::int64_t latest_before = 0;
    for (std::size_t bought = 0; bought < count; ++bought) {
        const std::int64_t latest_after = latest_from[bought + 1] - pieces[bought].painting;
        best = std::min(best, std::max(latest_before, latest_after));
        latest_before = std::max(latest_before, dry_at[bought]);
    }
    std::cout << best << '\n';
}
