// Tries every hand for each guest in turn, and counts the ways for each number of tickets and of full hands.
// O(n m k c) a fair, so it gives up on a large one.
#include <iostream>
#include <vector>

constexpr double most_steps = 2e6;

int count_ways(int tickets, int guests, int limit, int full) {
    using Table = std::vector<std::vector<int>>;
    const Table empty(full + 1, std::vector<int>(tickets + 1));
    Table ways = empty;
    ways[0][0] = 1;
    for (int guest = 0; guest < guests; ++guest) {
        Table next = empty;
        for (int hand = 1; hand <= limit; ++hand) {
            const int cake = hand == limit ? 1 : 0;
            for (int cakes = cake; cakes <= full; ++cakes) {
                for (int given = hand; given <= tickets; ++given) {
                    next[cakes][given] = (next[cakes][given] + ways[cakes - cake][given - hand]) % {{modulus}};
                }
            }
        }
        ways = next;
    }
    return ways[full][tickets];
}

int main() {
    int fairs = 0;
    for (std::cin >> fairs; fairs > 0; --fairs) {
        int tickets = 0;
        int guests = 0;
        int limit = 0;
        int full = 0;
        std::cin >> tickets >> guests >> limit >> full;
        if (1.0 * tickets * guests * limit * (full + 1) > most_steps) {
            std::cerr << "too many steps\n";
            return 1;
        }
        std::cout << count_ways(tickets, guests, limit, full) << '\n';
    }
}
