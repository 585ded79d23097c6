// Wrong: names one position k times, so that all but one copy cancel. The positions must differ.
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

    for (std::size_t place = 0; place < count; ++place) values[place] = ask(std::vector<std::size_t>(crowd, place));

    std::cout << '!';
    for (const std::uint64_t value : values) std::cout << ' ' << value;
    std::cout << std::endl;
}
