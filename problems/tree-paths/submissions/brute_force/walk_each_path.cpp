// Moves the deeper end of each path up by one cable until the two ends meet. O(nq).
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

struct Station {
    std::size_t parent = 0;
    std::size_t depth = 0;
    std::uint64_t key_to_parent = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t questions = 0;
    std::cin >> count >> questions;
    std::vector<std::vector<std::pair<std::size_t, std::uint64_t>>> cables(count + 1);
    for (std::size_t cable = 1; cable < count; ++cable) {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint64_t key = 0;
        std::cin >> from >> to >> key;
        cables[from].emplace_back(to, key);
        cables[to].emplace_back(from, key);
    }
    std::vector<Station> stations(count + 1);
    for (std::vector<std::size_t> waiting{1}; !waiting.empty();) {
        const std::size_t here = waiting.back();
        waiting.pop_back();
        for (const auto& [next, key] : cables[here]) {
            if (next == stations[here].parent) continue;
            stations[next] = {here, stations[here].depth + 1, key};
            waiting.push_back(next);
        }
    }
    for (std::size_t question = 0; question < questions; ++question) {
        std::size_t source = 0;
        std::size_t target = 0;
        std::cin >> source >> target;
        std::uint64_t number = 0;
        while (source != target) {
            if (stations[source].depth < stations[target].depth) std::swap(source, target);
            number ^= stations[source].key_to_parent;
            source = stations[source].parent;
        }
        std::cout << number << '\n';
    }
}
