// Wrong: keeps the XOR of the replies in 32 bits.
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

    unsigned total = 0;
    for (std::size_t left_out = 0; left_out <= crowd; ++left_out) {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place <= crowd; ++place) {
            if (place != left_out) places.push_back(place);
        }
        values[left_out] = ask(places);
        total ^= values[left_out];
    }
    for (std::size_t place = 0; place <= crowd; ++place) values[place] ^= total;

    std::vector<std::size_t> places(crowd);
    std::uint64_t known = 0;
    for (std::size_t place = 0; place + 1 < crowd; ++place) {
        places[place] = place;
        known ^= values[place];
    }
    for (std::size_t place = crowd + 1; place < count; ++place) {
        places.back() = place;
        values[place] = ask(places) ^ known;
    }

    std::cout << '!';
    for (const std::uint64_t value : values) std::cout << ' ' << value;
    std::cout << std::endl;
}
