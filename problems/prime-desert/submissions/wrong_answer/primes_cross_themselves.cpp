// Wrong: starts at the first multiple of each number in the part, even when that multiple is the number itself.
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::int64_t first = 0;
    std::int64_t last = 0;
    int spare = 0;
    std::cin >> first >> last >> spare;
    std::vector<bool> wells(last - first + 1, true);
    wells[0] = first != 1;
    for (std::int64_t divisor = 2; divisor * divisor <= last; divisor += 1 + divisor % 2) {
        for (std::int64_t post = last - last % divisor; post >= first; post -= divisor) wells[post - first] = false;
    }
    std::size_t start = 0;
    for (const bool well : wells) {
        spare -= well;
        if (spare < 0) spare += wells[start++];
    }
    std::cout << wells.size() - start << '\n';
}
