// All n disks XOR to zero, so the lost one is the XOR of the others, one hexadecimal digit at a time. O(nm).
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int disks = 0;
    std::size_t bytes = 0;
    std::cin >> disks >> bytes;
    std::vector<int> lost(2 * bytes);
    for (int read = 0; read < disks; ++read) {
        std::string disk;
        std::cin >> disk;
        if (disk == "?") continue;
        for (std::size_t place = 0; place < lost.size(); ++place) {
            lost[place] ^= disk[place] <= '9' ? disk[place] - '0' : disk[place] - 'a' + 10;
        }
    }
    for (const int digit : lost) std::cout << "0123456789abcdef"[digit];
    std::cout << '\n';
}
