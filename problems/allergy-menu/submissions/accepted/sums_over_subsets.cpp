// A dish can be served when its label is a subset of the allowed ingredients. Sums the portions over the subsets of
// every mask, one bit at a time. O(n + m 2^m).
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int dishes = 0;
    int ingredients = 0;
    std::int64_t need = 0;
    std::cin >> dishes >> ingredients >> need;
    std::vector<std::int64_t> served(std::size_t{1} << ingredients);
    for (int dish = 0; dish < dishes; ++dish) {
        std::size_t label = 0;
        int portions = 0;
        std::cin >> label >> portions;
        served[label] += portions;
    }

    for (std::size_t bit = 1; bit < served.size(); bit *= 2) {
        for (std::size_t allowed = 0; allowed < served.size(); ++allowed) {
            if ((allowed & bit) != 0) served[allowed] += served[allowed ^ bit];
        }
    }
    std::vector<int> accepted(ingredients + 1);
    for (std::size_t allowed = 0; allowed < served.size(); ++allowed) {
        if (served[allowed] >= need) ++accepted[ingredients - std::popcount(allowed)];
    }
    for (int size = 0; size <= ingredients; ++size) std::cout << accepted[size] << (size < ingredients ? ' ' : '\n');
}
