// The brute force: tries all 16 values of each lost digit, until the parity disk is right. It is fast enough.
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

constexpr std::string_view digits = "0123456789abcdef";

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t bytes = 0;
    std::cin >> count >> bytes;
    std::vector<std::string> disks(count);
    std::size_t lost = 0;
    for (std::size_t disk = 0; disk < count; ++disk) {
        std::cin >> disks[disk];
        if (disks[disk] == "?") lost = disk;
    }
    std::vector<std::size_t> column(count);
    const auto parity_is_right = [&] {
        std::size_t parity = 0;
        for (std::size_t disk = 0; disk + 1 < count; ++disk) parity ^= column[disk];
        return parity == column.back();
    };
    for (std::size_t place = 0; place < 2 * bytes; ++place) {
        for (std::size_t disk = 0; disk < count; ++disk) {
            column[disk] = disk == lost ? 0 : digits.find(disks[disk][place]);
        }
        while (!parity_is_right()) ++column[lost];
        std::cout << digits[column[lost]];
    }
    std::cout << '\n';
}
