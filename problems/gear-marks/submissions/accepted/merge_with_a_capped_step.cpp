// Narrows a progression of moments gear by gear, with the extended Euclidean algorithm. A step that exceeds d is cut to
// d + 1, so 64 bits are enough. O(n log t) a box.
#include <cstdint>
#include <iostream>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

// The moments first, first + step, and so on.
struct Moments {
    std::int64_t first = 0;
    std::int64_t step = 1;
};

std::int64_t residue(std::int64_t value, std::int64_t modulus) {
    return (value % modulus + modulus) % modulus;
}

// The value and the modulus have no common factor.
std::int64_t inverse(std::int64_t value, std::int64_t modulus) {
    std::int64_t factor = 1;
    std::int64_t next_factor = 0;
    for (std::int64_t next = modulus; next != 0;) {
        factor = std::exchange(next_factor, factor - value / next * next_factor);
        value = std::exchange(next, value % next);
    }
    return residue(factor, modulus);
}

// The moments up to `last` that are in both progressions, if there are any.
std::optional<Moments> common(Moments known, Moments gear, std::int64_t last) {
    const std::int64_t divisor = std::gcd(known.step, gear.step);
    const std::int64_t distance = residue(gear.first - known.first, gear.step);
    if (distance % divisor != 0) return std::nullopt;
    const std::int64_t cycle = gear.step / divisor;
    const std::int64_t steps = distance / divisor * inverse(known.step / divisor % cycle, cycle) % cycle;
    if (steps > (last - known.first) / known.step) return std::nullopt;
    return Moments{.first = known.first + steps * known.step,
                   .step = cycle > last / known.step ? last + 1 : known.step * cycle};
}

int main() {
    int boxes = 0;
    std::cin >> boxes;
    for (int box = 0; box < boxes; ++box) {
        std::size_t count = 0;
        std::int64_t last = 0;
        std::cin >> count >> last;
        std::vector<std::int64_t> teeth(count);
        for (std::int64_t& size : teeth) std::cin >> size;
        std::optional<Moments> rings = Moments{};
        for (std::size_t gear = 0; gear < count; ++gear) {
            std::int64_t place = 0;
            std::cin >> place;
            const std::int64_t first = residue(gear % 2 == 0 ? -place : place, teeth[gear]);
            if (rings) rings = common(*rings, {.first = first, .step = teeth[gear]}, last);
        }
        if (rings) {
            std::cout << rings->first << ' ' << (last - rings->first) / rings->step + 1 << '\n';
        } else {
            std::cout << "silent\n";
        }
    }
}
