// Wrong: keeps the lowest set bit in 32 bits, where it vanishes if the lonely values have the same low half.
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<long long> values(count);
    long long both = 0;
    for (long long& value : values) {
        std::cin >> value;
        both ^= value;
    }
    const unsigned lowest_bit = both & -both;
    long long first = 0;
    for (const long long value : values) {
        if ((value & lowest_bit) != 0) first ^= value;
    }
    long long second = both ^ first;
    if (first > second) std::swap(first, second);
    std::cout << first << ' ' << second << '\n';
}
