// Wrong: a sticky key repeats the last letter that was passed in s, and not the last letter on the screen.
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
    std::vector<std::int64_t> row = {0};
    while (row.size() <= screen.size()) row.push_back(row.back() + extra);
    for (const char letter : text) {
        std::vector<std::int64_t> next = {row[0] + missed};
        for (std::size_t shown = 0; shown < screen.size(); ++shown) {
            const bool same = letter == screen[shown];
            const std::int64_t added = same ? std::min(extra, sticky) : extra;
            next.push_back(std::min({row[shown] + (same ? 0 : wrong), row[shown + 1] + missed, next.back() + added}));
        }
        row = next;
    }
    std::cout << row.back() << '\n';
}
