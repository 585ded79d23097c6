// Too slow: for each thing on the back, searches the crates of lighter things in the order of joy per gram. It drops a
// branch that could not win even if things could be cut. O(n 2^n) at worst, which is enough only for subtask 1.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Thing {
    std::int64_t weight = 0;
    std::int64_t joy = 0;
};

struct Search {
    std::vector<Thing> things;
    std::int64_t best = 0;

    std::int64_t most_joy_if_cut(std::size_t next, std::int64_t room) const {
        std::int64_t joy = 0;
        for (; next < things.size(); ++next) {
            if (things[next].weight > room) return joy + room * things[next].joy / things[next].weight;
            room -= things[next].weight;
            joy += things[next].joy;
        }
        return joy;
    }

    void fill(std::size_t next, std::int64_t room, std::int64_t joy) {
        best = std::max(best, joy);
        if (joy + most_joy_if_cut(next, room) <= best) return;
        if (things[next].weight <= room) fill(next + 1, room - things[next].weight, joy + things[next].joy);
        fill(next + 1, room, joy);
    }
};

int main() {
    std::size_t count = 0;
    std::int64_t capacity = 0;
    std::cin >> count >> capacity;
    std::vector<Thing> things(count);
    for (Thing& thing : things) std::cin >> thing.weight >> thing.joy;
    std::ranges::sort(things, {}, &Thing::weight);
    Search search;
    while (!things.empty()) {
        const Thing on_back = things.back();
        things.pop_back();
        search.things = things;
        std::ranges::sort(search.things, [](const Thing& left, const Thing& right) {
            return left.joy * right.weight > right.joy * left.weight;
        });
        search.fill(0, capacity, on_back.joy);
    }
    std::cout << search.best << '\n';
}
