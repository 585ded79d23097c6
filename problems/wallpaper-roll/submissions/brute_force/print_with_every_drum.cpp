// For each length, prints the paper with every size of drum until one is right. O(n^3), so it gives up on a large
// input.
#include <iostream>
#include <string>

constexpr std::size_t most_stripes = 1000;

bool prints(const std::string& pattern, std::size_t length, std::size_t size) {
    for (std::size_t stripe = 0; stripe < length; ++stripe) {
        if (pattern[stripe] != pattern[stripe % size]) return false;
    }
    return true;
}

int main() {
    std::size_t count = 0;
    std::size_t smallest = 0;
    std::string pattern;
    std::cin >> count >> smallest >> pattern;
    if (count > most_stripes) {
        std::cerr << "too many stripes\n";
        return 1;
    }
    std::size_t total = 0;
    for (std::size_t length = 1; length <= count; ++length) {
        std::size_t size = smallest;
        while (!prints(pattern, length, size)) ++size;
        total += size;
    }
    std::cout << total << '\n';
}
