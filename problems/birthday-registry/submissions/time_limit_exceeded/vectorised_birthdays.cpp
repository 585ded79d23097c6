// Too slow: cancels equal ages, and then XORs all the others for each birthday with vector instructions. It handles
// eight birthdays in one pass over the members. O((n + q) D) for D birthdays.
#pragma GCC optimize("O3,unroll-loops")

#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

template <int Years>
std::int64_t candles_after(const std::vector<int>& first_ages, int year) {
    std::array<int, Years> cakes{};
    for (const int age : first_ages) {
        for (int later = 0; later < Years; ++later) cakes[later] ^= age + (year + later + 1);
    }
    std::int64_t total = 0;
    for (const int candles : cakes) total += candles;
    return total;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int members = 0;
    int events = 0;
    std::cin >> members >> events;
    std::vector<int> first_ages;  // the ages in the year 0
    std::vector<int> places({{max_years}} + {{max_age}} + 1, -1);
    int year = 0;
    for (int event = -members; event < events; ++event) {
        int kind = 1;
        int years = 0;
        if (event >= 0) std::cin >> kind;
        std::cin >> years;
        if (kind == 3) {
            std::int64_t total = 0;
            const int end = year + years;
            for (; year + 8 <= end; year += 8) total += candles_after<8>(first_ages, year);
            for (; year < end; ++year) total += candles_after<1>(first_ages, year);
            std::cout << total << '\n';
            continue;
        }
        int& place = places[{{max_years}} + years - year];
        if (place < 0) {
            place = static_cast<int>(first_ages.size());
            first_ages.push_back(years - year);
        } else {
            first_ages[place] = first_ages.back();
            places[{{max_years}} + first_ages.back()] = place;
            first_ages.pop_back();
            place = -1;
        }
    }
}
