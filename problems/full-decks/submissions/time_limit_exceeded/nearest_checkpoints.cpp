// Too slow: stores the counts of all numbers at 64 checkpoints. A range that passes the cheap tests starts from the two
// nearest checkpoints, corrects the counts card by card, and compares them with vector instructions. O(nq).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    int ranges = 0;
    std::cin >> count >> ranges;
    std::vector<int> cards(count);
    for (int& card : cards) std::cin >> card;
    std::vector<std::int64_t> sums{0};
    for (const int card : cards) sums.push_back(sums.back() + card);
    const int step = count / 64 + 1;
    std::vector<int> copies(*std::max_element(cards.begin(), cards.end()) + 1);
    std::vector<std::vector<int>> checkpoints{copies};
    for (int place = 0; place < count; ++place) {
        ++copies[cards[place]];
        if ((place + 1) % step == 0) checkpoints.push_back(copies);
    }
    const auto nearest = [&](int place) { return std::min((place + step / 2) / step, count / step); };
    const auto add = [&](int begin, int end) {
        for (int place = begin; place < end; ++place) ++copies[cards[place]];
        for (int place = end; place < begin; ++place) --copies[cards[place]];
    };
    const auto count_decks = [&](int begin, int end) {
        const int size = static_cast<int>(2 * (sums[end] - sums[begin]) / (end - begin) - 1);
        if ((end - begin) % size != 0 || size >= std::ssize(copies)) return 0;
        const int decks = (end - begin) / size;
        const int* low = checkpoints[nearest(begin)].data();
        const int* high = checkpoints[nearest(end)].data();
        for (int number = 1; number <= size; ++number) copies[number] = high[number] - low[number];
        add(begin, nearest(begin) * step);
        add(nearest(end) * step, end);
        int differences = 0;
        for (int number = 1; number <= size; ++number) differences |= copies[number] ^ decks;
        return differences == 0 ? decks : 0;
    };
    for (int range = 0; range < ranges; ++range) {
        int first = 0;
        int last = 0;
        std::cin >> first >> last;
        std::cout << count_decks(first - 1, last) << '\n';
    }
}
