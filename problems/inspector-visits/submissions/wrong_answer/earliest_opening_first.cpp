// Wrong: sorts by the first day, so a stall that closes before the visit starts counts as checked.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Stall {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::int64_t duration = 0;
    std::cin >> count >> duration;
    std::vector<Stall> stalls(count);
    for (Stall& stall : stalls) std::cin >> stall.first >> stall.last;
    std::ranges::sort(stalls, {}, &Stall::first);

    int visits = 0;
    std::int64_t visit_end = 0;
    for (const Stall& stall : stalls) {
        if (stall.first <= visit_end) continue;
        ++visits;
        visit_end = stall.last + duration - 1;
    }
    std::cout << visits << '\n';
}
