// Wrong: takes the value without the chosen bit for the smaller, which holds only for the highest differing bit.
#include <iostream>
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
    const long long lowest_bit = both & -both;
    long long with_bit = 0;
    for (const long long value : values) {
        if ((value & lowest_bit) != 0) with_bit ^= value;
    }
    std::cout << (both ^ with_bit) << ' ' << with_bit << '\n';
}
