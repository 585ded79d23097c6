// Wrong: keeps the bytes signed, so one of 128 or more widens to a negative int and is printed with eight digits.
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int disks = 0;
    std::size_t bytes = 0;
    std::cin >> disks >> bytes;
    std::vector<signed char> lost(bytes);
    for (int read = 0; read < disks; ++read) {
        std::string disk;
        std::cin >> disk;
        if (disk == "?") continue;
        for (std::size_t offset = 0; offset < bytes; ++offset) {
            lost[offset] ^= static_cast<signed char>(std::stoi(disk.substr(2 * offset, 2), nullptr, 16));
        }
    }
    for (const int byte : lost) std::cout << std::hex << std::setfill('0') << std::setw(2) << byte;
    std::cout << '\n';
}
