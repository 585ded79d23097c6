// Finds the full price between every two islands by Floyd and Warshall's algorithm, and tries each ferry as the free
// one. O(n^3 + nm), so it gives up on more islands than subtask 1 has.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

constexpr std::int64_t unreached = 1'000'000'000'000'000'000;

int main() {
    int islands = 0;
    int links = 0;
    std::cin >> islands >> links;
    if (islands > {{small_n}}) {
        std::cerr << "too many islands\n";
        return 1;
    }
    std::vector full(islands + 1, std::vector(islands + 1, unreached));
    for (int island = 1; island <= islands; ++island) full[island][island] = 0;
    std::vector<std::pair<int, int>> ferries;
    for (int from = 0, to = 0, price = 0, is_ferry = 0; std::cin >> from >> to >> price >> is_ferry;) {
        full[from][to] = std::min<std::int64_t>(full[from][to], price);
        full[to][from] = full[from][to];
        if (is_ferry == 1) ferries.emplace_back(from, to);
    }
    for (int via = 1; via <= islands; ++via) {
        for (auto& row : full) {
            for (int to = 1; to <= islands; ++to) row[to] = std::min(row[to], row[via] + full[via][to]);
        }
    }
    for (int goal = 2; goal <= islands; ++goal) {
        std::int64_t best = full[1][goal];
        for (const auto& [from, to] : ferries) {
            best = std::min({best, full[1][from] + full[to][goal], full[1][to] + full[from][goal]});
        }
        std::cout << (best == unreached ? -1 : best) << '\n';
    }
}
