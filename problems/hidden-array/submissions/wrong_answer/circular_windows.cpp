// Wrong: asks for the n windows round a circle and walks in steps of k, which misses values if n and k share a factor.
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

    std::vector<std::uint64_t> windows;
    for (std::size_t start = 0; start < count; ++start) {
        std::vector<std::size_t> places;
        for (std::size_t step = 0; step < crowd; ++step) places.push_back((start + step) % count);
        windows.push_back(ask(places));
    }
    for (std::size_t place = 0; (place + crowd) % count != 0; place = (place + crowd) % count) {
        values[(place + crowd) % count] = values[place] ^ windows[place] ^ windows[(place + 1) % count];
    }
    std::uint64_t first = windows[0];
    for (std::size_t place = 0; place < crowd; ++place) first ^= values[place];
    for (std::uint64_t& value : values) value ^= first;

    std::cout << '!';
    for (const std::uint64_t value : values) std::cout << ' ' << value;
    std::cout << std::endl;
}
