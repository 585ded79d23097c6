// Tries every move from every position that the game can reach. It gives up when a game could last too long.
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

using Steps = std::vector<std::uint64_t>;

constexpr std::uint64_t most_moves = 45;

int winning_moves(const Steps& steps, std::map<Steps, int>& known) {
    if (const auto found = known.find(steps); found != known.end()) return found->second;
    int moves = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        for (Steps next = steps; next[step] > 0;) {
            --next[step];
            if (step > 0) ++next[step - 1];
            if (winning_moves(next, known) == 0) ++moves;
        }
    }
    return known[steps] = moves;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::map<Steps, int> known;
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        Steps steps(count);
        for (std::uint64_t& coins : steps) std::cin >> coins;
        std::uint64_t longest_game = 0;
        for (std::size_t step = 0; step < count; ++step) {
            if (steps[step] > most_moves || (longest_game += steps[step] * (step + 1)) > most_moves) {
                std::cerr << "too many positions\n";
                return 1;
            }
        }
        std::cout << winning_moves(steps, known) << '\n';
    }
}
