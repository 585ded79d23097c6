// Too slow: replays the schedule for the piece that is dry last, and for each earlier piece that takes longer to paint
// than all before it. It skips a purchase that cannot save enough, and stops a replay that is already too late.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int count = 0;
    std::cin >> count;
    std::vector<std::pair<int, int>> pieces(count);
    for (auto& [drying, painting] : pieces) std::cin >> painting >> drying;
    std::sort(pieces.rbegin(), pieces.rend());
    std::int64_t painted = 0;
    std::int64_t finish = 0;
    int last = 0;
    for (int piece = 0; piece < count; ++piece) {
        painted += pieces[piece].second;
        if (painted + pieces[piece].first > finish) {
            finish = painted + pieces[piece].first;
            last = piece;
        }
    }
    std::int64_t best = finish;
    int longest = 0;
    for (int bought = 0; bought <= last; ++bought) {
        if (bought != last && (pieces[bought].second <= longest || finish - pieces[bought].second >= best)) continue;
        longest = pieces[bought].second;
        std::int64_t clock = 0;
        std::int64_t end = 0;
        for (int piece = 0; piece < count && end < best; ++piece) {
            if (piece == bought) continue;
            clock += pieces[piece].second;
            end = std::max(end, clock + pieces[piece].first);
        }
        best = std::min(best, end);
    }
    std::cout << best << '\n';
}
