// Closes the zippers in every order. O(n!), so it gives up on a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t most_panels = 10;

using Values = std::vector<std::int64_t>;

std::int64_t least_effort(const Values& pieces, const Values& zippers) {
    std::int64_t best = zippers.empty() ? 0 : INT64_MAX;
    for (std::size_t closed = 0; closed < zippers.size(); ++closed) {
        Values joined = pieces;
        joined[closed + 1] += joined[closed];
        joined.erase(joined.begin() + closed);
        Values still_open = zippers;
        still_open.erase(still_open.begin() + closed);
        const std::int64_t effort = zippers[closed] * std::min(pieces[closed], pieces[closed + 1]);
        best = std::min(best, effort + least_effort(joined, still_open));
    }
    return best;
}

int main() {
    std::size_t count = 0;
    std::cin >> count;
    if (count > most_panels) {
        std::cerr << "too many panels\n";
        return 1;
    }
    Values weights(count);
    Values zippers(count - 1);
    for (std::int64_t& weight : weights) std::cin >> weight;
    for (std::int64_t& zipper : zippers) std::cin >> zipper;
    std::cout << least_effort(weights, zippers) << '\n';
}
