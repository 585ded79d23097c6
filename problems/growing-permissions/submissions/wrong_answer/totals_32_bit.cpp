// Wrong: counts the contracts in 32 bits.
#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    unsigned days = 0;
    unsigned permissions = 0;
    std::cin >> days >> permissions;
    std::vector<unsigned> last_day(permissions);
    std::vector<unsigned> by_size(permissions + 1);
    for (unsigned day = 1; day <= days; ++day) {
        unsigned given = 0;
        std::cin >> given;
        for (unsigned permission = 0; permission < permissions; ++permission) {
            if ((given >> permission & 1) != 0) last_day[permission] = day;
        }
        std::vector<unsigned> borders = last_day;
        borders.insert(borders.end(), {day, 0});
        std::sort(borders.begin(), borders.end(), std::greater<>());
        for (unsigned size = 0; size <= permissions; ++size) by_size[size] += borders[size] - borders[size + 1];
    }
    for (const unsigned contracts : by_size) std::cout << contracts << ' ';
    std::cout << '\n';
}
