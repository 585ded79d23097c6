// Keeps the least weight for each total joy. The heaviest thing that is brought goes on the back, so each thing is
// tried there with the best crate of lighter things. O(nV) for the total joy V.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Thing {
    std::int64_t weight = 0;
    std::size_t joy = 0;
};

int main() {
    std::size_t count = 0;
    std::int64_t capacity = 0;
    std::cin >> count >> capacity;
    std::vector<Thing> things(count);
    for (Thing& thing : things) std::cin >> thing.weight >> thing.joy;
    std::ranges::sort(things, {}, &Thing::weight);

    // The last entry always fits into the crate.
    std::vector<std::int64_t> lightest = {0};
    std::size_t best = 0;
    for (const Thing& thing : things) {
        const std::size_t known = lightest.size();
        best = std::max(best, known - 1 + thing.joy);
        lightest.resize(known + thing.joy, capacity + 1);
        for (std::size_t joy = known; joy-- > 0;) {
            lightest[joy + thing.joy] = std::min(lightest[joy + thing.joy], lightest[joy] + thing.weight);
        }
        while (lightest.back() > capacity) lightest.pop_back();
    }
    std::cout << best << '\n';
}
