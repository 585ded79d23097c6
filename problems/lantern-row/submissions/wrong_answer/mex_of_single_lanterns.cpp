// Wrong: takes the mex of the single lanterns within reach, as if a move lit only one of them.
#include <bit>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

// No Grundy number exceeds the reach, so no XOR of them gets to the next power of two.
constexpr unsigned value_limit = std::bit_ceil(1U + {{max_reach}});

std::vector<int> lantern_numbers(const std::vector<int>& reaches) {
    std::vector<int> numbers(reaches.size());
    for (std::size_t lantern = 0; lantern < reaches.size(); ++lantern) {
        std::bitset<value_limit> reached;
        reached[0] = true;
        for (int back = 1; back < reaches[lantern]; ++back) reached[numbers[lantern - back]] = true;
        while (reached[numbers[lantern]]) ++numbers[lantern];
    }
    return numbers;
}

int count_winning_moves(const std::vector<int>& reaches, const std::string& lanterns) {
    const std::vector<int> numbers = lantern_numbers(reaches);
    int total = 0;
    for (std::size_t lantern = 0; lantern < lanterns.size(); ++lantern) {
        if (lanterns[lantern] == '1') total ^= numbers[lantern];
    }
    int winning = 0;
    for (std::size_t lantern = 0; lantern < lanterns.size(); ++lantern) {
        if (lanterns[lantern] == '0') continue;
        int run = 0;
        for (int back = 0; back < reaches[lantern]; ++back) {
            run ^= numbers[lantern - back];
            if (run == total) ++winning;
        }
    }
    return winning;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<int> reaches(count);
        for (int& reach : reaches) std::cin >> reach;
        std::string lanterns;
        std::cin >> lanterns;
        std::cout << count_winning_moves(reaches, lanterns) << '\n';
    }
}
