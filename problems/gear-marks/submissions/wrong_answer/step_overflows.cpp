// Wrong: keeps the whole least common multiple in 64 bits, which three large gears overflow.
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

std::int64_t inverse(std::int64_t value, std::int64_t modulus) {
    return value <= 1 ? value : modulus - inverse(modulus % value, value) * modulus / value;
}

int main() {
    int boxes = 0;
    for (std::cin >> boxes; boxes > 0; --boxes) {
        int count = 0;
        std::uint64_t last = 0;
        std::cin >> count >> last;
        std::vector<std::int64_t> gears(count);
        for (std::int64_t& teeth : gears) std::cin >> teeth;
        std::uint64_t first = 0;
        std::uint64_t step = 1;
        bool possible = true;
        for (int gear = 0; gear < count; ++gear) {
            const std::int64_t teeth = gears[gear];
            std::int64_t place = 0;
            std::cin >> place;
            const std::int64_t distance = ((gear % 2 == 0 ? teeth - place : place) + teeth - first % teeth) % teeth;
            const std::int64_t stride = step % teeth;
            const std::int64_t divisor = std::gcd(stride, teeth);
            const std::int64_t cycle = teeth / divisor;
            possible = possible && distance % divisor == 0;
            first += distance / divisor * inverse(stride / divisor, cycle) % cycle * step;
            step *= cycle;
        }
        if (possible && first <= last) {
            const std::uint64_t rings = (last - first) / step + 1;
            std::cout << first << ' ' << rings << '\n';
        } else {
            std::cout << "silent\n";
        }
    }
}
