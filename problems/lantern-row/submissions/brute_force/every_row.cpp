// Counts the winning moves of every pattern of lit lanterns, from the rules alone. It gives up on a long row.
// O(2^n n^2).
#include <iostream>
#include <string>
#include <vector>

constexpr int most_lanterns = 16;

int main() {
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int count = 0;
        std::cin >> count;
        if (count > most_lanterns) {
            std::cerr << "too many lanterns\n";
            return 1;
        }
        std::vector<int> reaches(count);
        for (int& reach : reaches) std::cin >> reach;
        std::string lanterns;
        std::cin >> lanterns;
        const int start = std::stoi(std::string(lanterns.rbegin(), lanterns.rend()), nullptr, 2);

        // The rightmost lantern is the highest bit, so every move leads to a smaller number.
        std::vector<int> winning(start + 1);
        for (int row = 0; row <= start; ++row) {
            for (int lantern = 0; lantern < count; ++lantern) {
                if (((row >> lantern) & 1) == 0) continue;
                int next = row;
                for (int back = 0; back < reaches[lantern]; ++back) {
                    next ^= 1 << (lantern - back);
                    if (winning[next] == 0) ++winning[row];
                }
            }
        }
        std::cout << winning[start] << '\n';
    }
}
