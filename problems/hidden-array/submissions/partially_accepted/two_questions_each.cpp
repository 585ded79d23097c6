// Two questions that differ in one position give the XOR of the first value with any other. One more question, which
// holds the first value an odd number of times, gives that value. 2n - 1 questions.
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

    for (std::size_t place = 1; place < count; ++place) {
        std::vector<std::size_t> places{0};
        for (std::size_t other = 1; places.size() < crowd; ++other) {
            if (other != place) places.push_back(other);
        }
        values[place] = ask(places);
        places.front() = place;
        values[place] ^= ask(places);
    }
    std::vector<std::size_t> places;
    std::uint64_t first = 0;
    for (std::size_t place = 0; place < crowd; ++place) {
        places.push_back(place);
        first ^= values[place];
    }
    first ^= ask(places);
    for (std::uint64_t& value : values) value ^= first;

    std::cout << '!';
    for (const std::uint64_t value : values) std::cout << ' ' << value;
    std::cout << std::endl;
}
