// Too slow: the queue is an array with room at both ends, and memmove shifts the shorter side. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::vector<int> jumps(count);
    for (int& jump : jumps) std::cin >> jump;

    std::vector<int> room(2 * jumps.size());
    auto front = room.begin() + count;
    for (int person = 0; person < count; ++person) {
        const int ahead = person - jumps[person];
        if (ahead < jumps[person]) {
            std::copy(front, front + ahead, front - 1);
            --front;
        } else {
            std::copy_backward(front + ahead, front + person, front + person + 1);
        }
        front[ahead] = person;
    }
    std::int64_t errors = 0;
    for (int place = 0; place < count; ++place) errors += std::abs(front[place] - place);
    std::cout << errors << '\n';
}
