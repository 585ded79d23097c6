// Wrong: checks each new size in full until it has done too much work. After that, it compares only the first and the
// last 500 pairs of stripes.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>

int main() {
    int count = 0;
    int size = 0;
    std::string pattern;
    std::cin >> count >> size >> pattern;
    std::int64_t work = 0;
    const auto prints = [&](int length) {
        const int pairs = length - size;
        if (pairs == 0) return true;
        if (pattern[length - 1] != pattern[pairs - 1]) return false;
        const int compared = work < 1'000'000'000 ? pairs : std::min(pairs, 500);
        work += compared;
        return pattern.compare(0, compared, pattern, size, compared) == 0 &&
               pattern.compare(pairs - compared, compared, pattern, length - compared, compared) == 0;
    };
    std::int64_t total = 0;
    for (int length = 1; length <= count; ++length) {
        if (length > size && pattern[length - 1] != pattern[length - 1 - size]) {
            ++size;
            while (!prints(length)) ++size;
        }
        total += size;
    }
    std::cout << total << '\n';
}
