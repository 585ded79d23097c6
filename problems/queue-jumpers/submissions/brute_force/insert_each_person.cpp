// Inserts each person into an array. O(n^2), so it gives up on a large input.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::vector<int> jumps(count);
    for (int& jump : jumps) std::cin >> jump;

    if (count > 100000) return 1;
    std::vector<int> queue;
    for (int person = 0; person < count; ++person) queue.insert(queue.end() - jumps[person], person);
    std::int64_t errors = 0;
    for (int place = 0; place < count; ++place) errors += std::abs(queue[place] - place);
    std::cout << errors << '\n';
}
