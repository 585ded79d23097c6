// Wrong: keeps the bridges in a map, so a second bridge between two islands replaces the first.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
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

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t islands = 0;
    std::size_t count = 0;
    std::cin >> islands >> count;
    std::vector<std::map<std::size_t, std::uint64_t>> bridges(islands + 1);
    for (std::size_t read = 0; read < count; ++read) {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint64_t number = 0;
        std::cin >> from >> to >> number;
        bridges[from][to] = number;
        bridges[to][from] = number;
    }

    Basis cycles;
    std::vector<std::optional<std::uint64_t>> along_tree(islands + 1);
    along_tree[1] = 0;
    std::vector<std::size_t> queue{1};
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
    if (along_tree[islands]) {
        std::cout << cycles.largest(*along_tree[islands]) << '\n';
    } else {
        std::cout << "-1\n";
    }
}
