// Counts the numbers of each range, and tests that all up to the largest are equally frequent. O(nq).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int ranges = 0;
    std::cin >> count >> ranges;
    std::vector<int> cards(count);
    for (int& card : cards) std::cin >> card;
    for (int range = 0; range < ranges; ++range) {
        int first = 0;
        int last = 0;
        std::cin >> first >> last;
        int largest = 1;
        for (int place = first - 1; place < last; ++place) largest = std::max(largest, cards[place]);
        std::vector<int> copies(largest);
        for (int place = first - 1; place < last; ++place) ++copies[cards[place] - 1];
        std::cout << (std::count(copies.begin(), copies.end(), copies[0]) == largest ? copies[0] : 0) << '\n';
    }
}
