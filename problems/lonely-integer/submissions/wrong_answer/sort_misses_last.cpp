// Wrong: compares neighbours after sorting, and so never looks at a lonely value that comes last.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::sort(values.begin(), values.end());
    std::uint64_t lonely = values[0];
    for (std::size_t place = 0; place + 1 < count; place += 2) {
        if (values[place] != values[place + 1]) {
            lonely = values[place];
            break;
        }
    }
    std::cout << lonely << '\n';
}
