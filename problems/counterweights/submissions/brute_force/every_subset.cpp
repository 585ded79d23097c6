// Adds up the weights of every subset. O(n 2^n). It gives up when there are too many weights.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t most_weights = 21;

int main() {
    std::size_t count = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::cin >> count >> low >> high;
    if (count > most_weights) {
        std::cerr << "too many subsets\n";
        return 1;
    }
    std::vector<std::int64_t> weights(count);
    for (std::int64_t& weight : weights) std::cin >> weight;
    int choices = 0;
    for (unsigned mask = 0; mask < 1U << count; ++mask) {
        std::int64_t total = 0;
        for (std::size_t item = 0; item < count; ++item) total += weights[item] * ((mask >> item) & 1U);
        if (low <= total && total <= high) ++choices;
    }
    std::cout << choices << '\n';
}
