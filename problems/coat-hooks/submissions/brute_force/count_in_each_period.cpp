// Counts the guests afresh between each two neighbouring times of the input. O(n^2), so it gives up on a large input.
#include <cstdint>
#include <iostream>
#include <map>
#include <set>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::int64_t> arrivals(count);
    std::vector<std::int64_t> departures(count);
    for (std::size_t guest = 0; guest < count; ++guest) std::cin >> arrivals[guest] >> departures[guest];
    if (count > 10000) return 1;

    std::set<std::int64_t> times(arrivals.begin(), arrivals.end());
    times.insert(departures.begin(), departures.end());
    std::map<int, std::int64_t> seconds_with;
    std::int64_t start = 0;
    for (const std::int64_t end : times) {
        int coats = 0;
        for (std::size_t guest = 0; guest < count; ++guest)
            coats += arrivals[guest] <= start && end <= departures[guest];
        if (start < end) seconds_with[coats] += end - start;
        start = end;
    }
    std::cout << seconds_with.rbegin()->first << ' ' << seconds_with.rbegin()->second << '\n';
}
