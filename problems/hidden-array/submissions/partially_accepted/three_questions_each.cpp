// Asks for each value with two of three disjoint sets of (k - 1) / 2 others, in all three ways, so that the sets
// cancel. 3n questions, and it needs room for the three sets.
#include <cstdint>
#include <iostream>
#include <vector>

std::uint64_t ask(const std::vector<std::size_t>& places) {
    std::cout << '?';
    for (const std::size_t place : places) std::cout << ' ' << place + 1;
    std::cout << std::endl;
    std::uint64_t reply = 0;
    std::cin >> reply;
    return reply;
}

int main() {
    std::size_t count = 0;
    std::size_t crowd = 0;
    std::size_t allowed = 0;
    std::cin >> count >> crowd >> allowed;
    std::vector<std::uint64_t> values(count);

    const std::size_t half = crowd / 2;
    for (std::size_t place = 0; place < count; ++place) {
        for (std::size_t left_out = 0; left_out < 3; ++left_out) {
            std::vector<std::size_t> places{place};
            for (std::size_t other = 0; other < 3 * half; ++other) {
                if (other / half != left_out) places.push_back((place + 1 + other) % count);
            }
            values[place] ^= ask(places);
        }
    }

    std::cout << '!';
    for (const std::uint64_t value : values) std::cout << ' ' << value;
    std::cout << std::endl;
}
