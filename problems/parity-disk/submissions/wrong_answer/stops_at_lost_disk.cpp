// Wrong: takes the lost disk for the parity of those before it, which holds only for the last one.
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
    for (std::string disk; std::cin >> disk && disk != "?";) {
        for (std::size_t place = 0; place < lost.size(); ++place) {
            lost[place] ^= disk[place] <= '9' ? disk[place] - '0' : disk[place] - 'a' + 10;
        }
    }
    for (const int digit : lost) std::cout << "0123456789abcdef"[digit];
    std::cout << '\n';
}
