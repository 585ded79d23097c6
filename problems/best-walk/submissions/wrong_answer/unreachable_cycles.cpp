// Wrong: collects the cycles of every part of the park, even those that no walk can reach.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>

struct Basis {
    std::uint64_t words[60] = {};

    void insert(std::uint64_t value) {
        for (int bit = 59; bit >= 0; --bit) {
            if (words[bit] == 0 && value >> bit == 1) words[bit] = value;
            value = std::min(value, value ^ words[bit]);
        }
    }

    std::uint64_t largest(std::uint64_t start) const {
        for (int bit = 59; bit >= 0; --bit) start = std::max(start, start ^ words[bit]);
        return start;
    }
};

struct Bridge {
    std::size_t to = 0;
    std::uint64_t number = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t islands = 0;
    std::size_t count = 0;
    std::cin >> islands >> count;
    std::vector<std::vector<Bridge>> bridges(islands + 1);
    for (std::size_t read = 0; read < count; ++read) {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint64_t number = 0;
        std::cin >> from >> to >> number;
        bridges[from].push_back({to, number});
        bridges[to].push_back({from, number});
    }

    Basis cycles;
    std::vector<std::optional<std::uint64_t>> along_tree(islands + 1);
    bool can_finish = false;
    for (std::size_t root = 1; root <= islands; ++root) {
        if (along_tree[root]) continue;
        along_tree[root] = 0;
        std::vector<std::size_t> queue{root};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const std::size_t from = queue[next];
            for (const auto& [to, number] : bridges[from]) {
                const std::uint64_t counter = *along_tree[from] ^ number;
                if (!along_tree[to]) {
                    along_tree[to] = counter;
                    queue.push_back(to);
                } else if (from <= to) {
                    cycles.insert(counter ^ *along_tree[to]);
                }
            }
        }
        if (root == 1) can_finish = along_tree[islands].has_value();
    }
    if (can_finish) {
        std::cout << cycles.largest(*along_tree[islands]) << '\n';
    } else {
        std::cout << "-1\n";
    }
}
