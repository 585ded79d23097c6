// Wrong: adds up the coins in 32 bits.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int chests = 0;
    int rumours = 0;
    std::cin >> chests >> rumours;
    std::vector<std::vector<int>> members(chests);
    std::vector<int> group(chests);
    std::vector<int> coins(chests);
    for (int chest = 0; chest < chests; ++chest) {
        members[chest] = {chest};
        group[chest] = chest;
    }
    for (int rumour = 0; rumour < rumours; ++rumour) {
        int first = 0;
        int second = 0;
        int error = 0;
        std::cin >> first >> second >> error;
        error ^= coins[first - 1] ^ coins[second - 1];
        int larger = group[first - 1];
        int smaller = group[second - 1];
        std::cout << (larger == smaller && error != 0 ? 'N' : 'Y');
        if (larger == smaller) continue;
        if (members[larger].size() < members[smaller].size()) std::swap(larger, smaller);
        for (const int chest : members[smaller]) {
            members[larger].push_back(chest);
            group[chest] = larger;
            coins[chest] ^= error;
        }
        members[smaller].clear();
    }
    unsigned total = 0;
    for (const std::vector<int>& together : members) {
        for (int bit = 0; bit < {{bits}}; ++bit) {
            unsigned ones = 0;
            for (const int chest : together) ones += coins[chest] >> bit & 1;
            total += std::min(ones, static_cast<unsigned>(together.size()) - ones) << bit;
        }
    }
    std::cout << '\n' << total << '\n';
}
