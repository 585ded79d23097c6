// Goes through the pots by width. A pot enters a Fenwick tree of maxima over the heights once it is narrow enough for
// the current pot. O(n log n + n log H + H) for the largest height H.
#include <algorithm>
#include <iostream>
#include <vector>

constexpr int highest = {{max_size}};

struct Pot {
    int width = 0;
    int height = 0;
    int nest = 0;
};

class PrefixMaxima {
public:
    void raise(int height, int value) {
        for (; height <= highest; height += height & -height) nodes_[height] = std::max(nodes_[height], value);
    }

    int up_to(int height) const {
        int best = 0;
        for (; height > 0; height &= height - 1) best = std::max(best, nodes_[height]);
        return best;
    }

private:
    std::vector<int> nodes_ = std::vector<int>(highest + 1);
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int gap = 0;
    std::cin >> count >> gap;
    std::vector<Pot> pots(count);
    for (Pot& pot : pots) std::cin >> pot.width >> pot.height;
    std::ranges::sort(pots, {}, &Pot::width);

    PrefixMaxima released;
    auto inner = pots.begin();
    int best = 0;
    for (Pot& pot : pots) {
        for (; inner->width + gap <= pot.width; ++inner) released.raise(inner->height, inner->nest);
        pot.nest = released.up_to(pot.height) + 1;
        best = std::max(best, pot.nest);
    }
    std::cout << best << '\n';
}
