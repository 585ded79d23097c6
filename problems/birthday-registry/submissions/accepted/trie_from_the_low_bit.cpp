// In a trie that starts at the lowest bit, adding 1 to every age swaps the children along one path. The parities on
// that path say which bits of the XOR change. O(21) for each member, event and birthday.
#include <cstdint>
#include <iostream>
#include <vector>

// The trie is complete and has no pointers. The children of a node at depth b are 2^b and 2^(b+1) places after it, so
// the paths of consecutive birthdays lie side by side in memory.
class Registry {
public:
    // Equal ages cancel, so this serves for joining and for leaving.
    void toggle(std::uint32_t age) {
        candles_ ^= age;
        std::size_t node = root;
        for (int bit = 0; bit < bits; ++bit) {
            nodes_[node].is_odd = !nodes_[node].is_odd;
            node = child(node, bit, (age >> bit & 1) != 0);
        }
    }

    // Makes everyone a year older, and returns the XOR of the new ages.
    std::uint32_t celebrate() {
        std::size_t node = root;
        for (int bit = 0; bit < bits; ++bit) {
            candles_ ^= std::uint32_t{nodes_[node].is_odd} << bit;
            nodes_[node].is_swapped = !nodes_[node].is_swapped;
            node = child(node, bit, false);
        }
        return candles_;
    }

private:
    static constexpr int bits = {{age_bits}};
    static constexpr std::size_t root = 1;

    struct Node {
        bool is_odd = false;
        bool is_swapped = false;
    };

    std::size_t child(std::size_t node, int depth, bool side) const {
        const std::size_t steps = side == nodes_[node].is_swapped ? 1 : 2;
        return node + (steps << depth);
    }

    std::vector<Node> nodes_ = std::vector<Node>(std::size_t{1} << bits);
    std::uint32_t candles_ = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int members = 0;
    int events = 0;
    std::cin >> members >> events;
    Registry registry;
    for (int member = 0; member < members; ++member) {
        std::uint32_t age = 0;
        std::cin >> age;
        registry.toggle(age);
    }
    for (int event = 0; event < events; ++event) {
        int kind = 0;
        std::uint32_t years = 0;  // an age, or a number of birthdays
        std::cin >> kind >> years;
        if (kind != 3) {
            registry.toggle(years);
            continue;
        }
        std::uint64_t candles = 0;
        for (std::uint32_t year = 0; year < years; ++year) candles += registry.celebrate();
        std::cout << candles << '\n';
    }
}
