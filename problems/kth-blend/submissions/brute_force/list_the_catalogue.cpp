// Keeps the whole catalogue as a sorted list, which a new paint can double. It gives up when the list is too long.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t longest_catalogue = 1 << 16;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int events = 0;
    std::cin >> events;
    std::vector<std::int64_t> catalogue{0};
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        std::int64_t shade = 0;
        std::cin >> kind >> shade;
        if (kind == 2) {
            std::int64_t wanted = 0;
            std::cin >> wanted;
            const auto first = std::lower_bound(catalogue.begin(), catalogue.end(), shade);
            std::cout << (wanted <= catalogue.end() - first ? first[wanted - 1] : -1) << '\n';
            continue;
        }
        for (std::size_t old = catalogue.size(); old-- > 0;) catalogue.push_back(catalogue[old] ^ shade);
        std::sort(catalogue.begin(), catalogue.end());
        catalogue.erase(std::unique(catalogue.begin(), catalogue.end()), catalogue.end());
        if (catalogue.size() > longest_catalogue) {
            std::cerr << "too many shades\n";
            return 1;
        }
    }
}
