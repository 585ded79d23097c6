// With t = d + 1, the losing pairs are (floor(n c), floor(n c) + t n), where c (c + t) = 2 c + t. Binary searches with
// 128-bit products find the at most four of them that a move may reach. O(log V) a game.
#include <algorithm>
#include <cstdint>
#include <iostream>

__extension__ using Wide = __int128;

// The largest value in [low, high] that satisfies `holds`, which is true at `low` and changes at most once.
template <class Predicate>
std::int64_t last_true(std::int64_t low, std::int64_t high, const Predicate& holds) {
    while (low < high) {
        const std::int64_t middle = high - (high - low) / 2;
        if (holds(middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

struct LosingPairs {
    std::int64_t step = 1;

    // Whether value <= index * c, for a value that is not negative.
    bool within_slope(Wide value, Wide index) const {
        return value * (value + step * index) <= index * (2 * value + step * index);
    }

    std::int64_t smaller(std::int64_t index) const {
        return last_true(index, 2 * index, [&](std::int64_t value) { return within_slope(value, index); });
    }

    // The other number of the pair that contains `pot`.
    std::int64_t partner(std::int64_t pot) const {
        const std::int64_t larger_terms =
            last_true(0, pot / step, [&](std::int64_t index) { return !within_slope(pot + 1 - step * index, index); });
        if (smaller(larger_terms) + step * larger_terms == pot) return smaller(larger_terms);
        // All the other numbers from 1 to `pot` are smaller terms. A partner above every pot is cut off, to fit.
        const Wide found = pot + static_cast<Wide>(step) * (pot - larger_terms);
        return static_cast<std::int64_t>(std::min<Wide>(found, INT64_MAX));
    }
};

std::int64_t cheapest_win(std::int64_t low, std::int64_t high, std::int64_t slack) {
    const LosingPairs pairs{.step = slack + 1};
    std::int64_t cheapest = 0;
    const auto consider = [&](std::int64_t from_low, std::int64_t from_high) {
        if (from_low < 0 || from_high < 0) return;
        if (cheapest == 0 || from_low + from_high < cheapest) cheapest = from_low + from_high;
    };
    consider(0, high - pairs.partner(low));
    consider(low - pairs.partner(high), 0);
    for (const std::int64_t index : {(high - low) / pairs.step, (high - low + slack) / pairs.step}) {
        const std::int64_t smaller = pairs.smaller(index);
        consider(low - smaller, high - smaller - pairs.step * index);
    }
    return cheapest;
}

int main() {
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::int64_t first = 0;
        std::int64_t second = 0;
        std::int64_t slack = 0;
        std::cin >> first >> second >> slack;
        std::cout << cheapest_win(std::min(first, second), std::max(first, second), slack) << '\n';
    }
}
