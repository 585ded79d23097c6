// Wrong: takes the reversed ending to reverse the winner of every game.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<long long> piles(count);
        for (long long& pile : piles) std::cin >> pile;
        long long sum = 0;
        for (const long long pile : piles) sum ^= pile;
        std::cout << (sum == 0 ? "First\n" : "Second\n");
    }
}
