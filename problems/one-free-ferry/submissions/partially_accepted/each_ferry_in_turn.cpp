// Too slow for subtasks 2 and 4: runs Dijkstra's algorithm once for each ferry, with that ferry free. O(m^2 log m).
#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::int64_t unreached = 1'000'000'000'000'000'000;

struct Link {
    int to = 0;
    int price = 0;
    int number = 0;
};

std::vector<std::int64_t> prices_with(const std::vector<std::vector<Link>>& links, int free_link) {
    using Entry = std::pair<std::int64_t, int>;
    std::vector<std::int64_t> prices(links.size(), unreached);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    heap.emplace(0, 1);
    while (!heap.empty()) {
        const auto [paid, island] = heap.top();
        heap.pop();
        if (prices[island] != unreached) continue;
        prices[island] = paid;
        for (const Link& link : links[island]) {
            if (prices[link.to] == unreached)
                heap.emplace(link.number == free_link ? paid : paid + link.price, link.to);
        }
    }
    return prices;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int islands = 0;
    int link_count = 0;
    std::cin >> islands >> link_count;
    std::vector<std::vector<Link>> links(islands + 1);
    std::vector<int> ferries;
    for (int number = 1; number <= link_count; ++number) {
        int from = 0;
        int to = 0;
        int price = 0;
        bool is_ferry = false;
        std::cin >> from >> to >> price >> is_ferry;
        links[from].push_back({to, price, number});
        links[to].push_back({from, price, number});
        if (is_ferry) ferries.push_back(number);
    }
    std::vector<std::int64_t> best = prices_with(links, 0);
    for (const int ferry : ferries) {
        const std::vector<std::int64_t> prices = prices_with(links, ferry);
        for (int island = 2; island <= islands; ++island) best[island] = std::min(best[island], prices[island]);
    }
    for (int island = 2; island <= islands; ++island)
        std::cout << (best[island] == unreached ? -1 : best[island]) << '\n';
}
