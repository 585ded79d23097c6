// The least penalty for each pair of prefixes, a row at a time. A letter that repeats the one before it may be a sticky
// key. O(nm).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::int64_t wrong = 0;
    std::int64_t missed = 0;
    std::int64_t extra = 0;
    std::int64_t sticky = 0;
    std::string text;
    std::string screen;
    std::cin >> wrong >> missed >> extra >> sticky >> text >> screen;

    std::vector<std::int64_t> added(screen.size(), extra);
    for (std::size_t shown = 1; shown < screen.size(); ++shown) {
        if (screen[shown] == screen[shown - 1]) added[shown] = std::min(extra, sticky);
    }
    std::vector<std::int64_t> row = {0};
    for (const std::int64_t penalty : added) row.push_back(row.back() + penalty);
    for (const char letter : text) {
        const std::vector<std::int64_t> above = row;
        row[0] += missed;
        for (std::size_t shown = 0; shown < screen.size(); ++shown) {
            const std::int64_t by_key = above[shown] + (letter == screen[shown] ? 0 : wrong);
            row[shown + 1] = std::min({by_key, above[shown + 1] + missed, row[shown] + added[shown]});
        }
    }
    std::cout << row.back() << '\n';
}
