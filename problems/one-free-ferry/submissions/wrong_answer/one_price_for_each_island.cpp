// Wrong: the heap knows whether the voucher is used, but each island is settled only once.
#include <cstdint>
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

struct Link {
    int to = 0;
    int price = 0;
    int is_ferry = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int islands = 0;
    int link_count = 0;
    std::cin >> islands >> link_count;
    std::vector<std::vector<Link>> links(islands + 1);
    for (int from = 0, to = 0, price = 0, is_ferry = 0; std::cin >> from >> to >> price >> is_ferry;) {
        links[from].push_back({to, price, is_ferry});
        links[to].push_back({from, price, is_ferry});
    }
    std::vector<std::int64_t> answers(islands + 1, -1);
    using Entry = std::tuple<std::int64_t, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    heap.emplace(0, 1, 0);
    while (!heap.empty()) {
        const auto [paid, island, is_used] = heap.top();
        heap.pop();
        if (answers[island] != -1) continue;
        answers[island] = paid;
        for (const Link& link : links[island]) {
            heap.emplace(paid + link.price, link.to, is_used);
            if (link.is_ferry == 1 && is_used == 0) heap.emplace(paid, link.to, 1);
        }
    }
    for (int island = 2; island <= islands; ++island) std::cout << answers[island] << '\n';
}
