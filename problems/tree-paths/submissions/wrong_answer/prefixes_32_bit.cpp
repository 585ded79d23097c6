// Wrong: the keys are read into 64 bits, but their XORs from the root are kept in 32.
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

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
    std::vector<std::uint32_t> from_root(count + 1);
    std::vector<std::size_t> parents(count + 1);
    for (std::vector<std::size_t> waiting{1}; !waiting.empty();) {
        const std::size_t here = waiting.back();
        waiting.pop_back();
        for (const auto& [next, key] : cables[here]) {
            if (next == parents[here]) continue;
            parents[next] = here;
            from_root[next] = static_cast<std::uint32_t>(from_root[here] ^ key);
            waiting.push_back(next);
        }
    }
    for (std::size_t question = 0; question < questions; ++question) {
        std::size_t source = 0;
        std::size_t target = 0;
        std::cin >> source >> target;
        std::cout << (from_root[source] ^ from_root[target]) << '\n';
    }
}
