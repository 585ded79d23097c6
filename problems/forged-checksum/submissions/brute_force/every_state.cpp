// Runs the rounds on all the allowed files at once, and keeps one list of flips for each value of r and each parity.
// It does not use linearity, and gives up when there is too much to keep.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

constexpr std::size_t most_work = 200000;

using States = std::map<std::pair<std::uint64_t, std::size_t>, std::vector<int>>;

void solve() {
    int length = 0;
    int width = 0;
    std::uint64_t key = 0;
    std::uint64_t wanted = 0;
    std::string bits;
    std::string marks;
    std::cin >> length >> width >> key >> wanted >> bits >> marks;

    States states;
    states[{0, 0}] = {};
    for (int position = 1; position <= length; ++position) {
        States next;
        const auto add = [&](std::uint64_t checksum, const std::vector<int>& flips) {
            if (checksum >= std::uint64_t{1} << width) checksum ^= key;
            next.emplace(std::pair(checksum, flips.size() % 2), flips);
        };
        const int bit = bits[position - 1] - '0';
        for (auto& [state, flips] : states) {
            add(2 * state.first + bit, flips);
            flips.push_back(position);
            if (marks[position - 1] == 'Y') add(2 * state.first + (1 - bit), flips);
        }
        states.swap(next);
        if (states.size() * length > most_work) std::exit(1);
    }

    const auto found = states.find({wanted, 0});
    if (found == states.end()) {
        std::cout << "-1\n";
        return;
    }
    std::cout << found->second.size();
    for (const int position : found->second) std::cout << ' ' << position;
    std::cout << '\n';
}

int main() {
    int files = 0;
    std::cin >> files;
    for (int file = 0; file < files; ++file) solve();
}
