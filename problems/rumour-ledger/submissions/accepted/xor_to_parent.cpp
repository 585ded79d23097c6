// A union-find in which each chest knows the XOR of its coins with its parent's. At the end, each bit of each group
// goes to the smaller of its two sides. O(q log n + 20 n).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// Says that a chest's coins are those of `chest`, XORed with `difference`.
struct Link {
    std::uint32_t chest = 0;
    std::uint32_t difference = 0;
};

class Ledger {
public:
    explicit Ledger(std::uint32_t chests) : links_(chests), sizes_(chests, 1) {
        for (std::uint32_t chest = 0; chest < chests; ++chest) links_[chest].chest = chest;
    }

    bool record(std::uint32_t first, std::uint32_t second, std::uint32_t claim) {
        Link larger = to_root(first);
        Link smaller = to_root(second);
        const std::uint32_t between_roots = larger.difference ^ smaller.difference ^ claim;
        if (larger.chest == smaller.chest) return between_roots == 0;
        if (sizes_[larger.chest] < sizes_[smaller.chest]) std::swap(larger, smaller);
        links_[smaller.chest] = {larger.chest, between_roots};
        sizes_[larger.chest] += sizes_[smaller.chest];
        return true;
    }

    std::uint64_t fewest_coins() const {
        std::vector<Link> roots;
        for (std::uint32_t chest = 0; chest < links_.size(); ++chest) roots.push_back(to_root(chest));
        std::uint64_t coins = 0;
        for (int bit = 0; bit < {{bits}}; ++bit) {
            std::vector<std::uint64_t> ones(roots.size());
            for (const Link& root : roots) ones[root.chest] += root.difference >> bit & 1;
            for (std::size_t root = 0; root < ones.size(); ++root) {
                coins += std::min(ones[root], sizes_[root] - ones[root]) << bit;
            }
        }
        return coins;
    }

private:
    Link to_root(std::uint32_t chest) const {
        std::uint32_t difference = 0;
        for (; links_[chest].chest != chest; chest = links_[chest].chest) difference ^= links_[chest].difference;
        return {chest, difference};
    }

    std::vector<Link> links_;
    std::vector<std::uint32_t> sizes_;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::uint32_t chests = 0;
    int rumours = 0;
    std::cin >> chests >> rumours;
    Ledger ledger(chests);
    for (int rumour = 0; rumour < rumours; ++rumour) {
        std::uint32_t first = 0;
        std::uint32_t second = 0;
        std::uint32_t claim = 0;
        std::cin >> first >> second >> claim;
        std::cout << (ledger.record(first - 1, second - 1, claim) ? 'Y' : 'N');
    }
    std::cout << '\n' << ledger.fewest_coins() << '\n';
}
