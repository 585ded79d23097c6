// Tries each height in turn, and plays out the game from the rules alone. A position is the set of joints that still
// stand, and the bamboo's height. It gives up when there are too many.
#include <cstdint>
#include <iostream>
#include <map>
#include <utility>
#include <vector>

constexpr std::size_t most_joints = 18;

struct Plot {
    std::vector<std::vector<std::size_t>> neighbours;
    std::vector<std::uint32_t> falls_with;  // For each joint, the set that is lost with the branch below it
    std::map<std::pair<std::uint32_t, int>, bool> known;

    std::uint32_t survey(std::size_t joint, std::size_t parent) {
        falls_with[joint] = 1U << joint;
        for (const std::size_t next : neighbours[joint]) {
            if (next != parent) falls_with[joint] |= survey(next, joint);
        }
        return falls_with[joint];
    }

    bool mover_wins(std::uint32_t standing, int height) {
        if (const auto found = known.find({standing, height}); found != known.end()) return found->second;
        bool wins = false;
        for (int lower = 0; lower < height && !wins; ++lower) wins = !mover_wins(standing, lower);
        for (std::size_t joint = 2; joint < neighbours.size() && !wins; ++joint) {
            if ((standing >> joint & 1) != 0) wins = !mover_wins(standing & ~falls_with[joint], height);
        }
        return known[{standing, height}] = wins;
    }
};

int main() {
    std::size_t count = 0;
    std::cin >> count;
    if (count > most_joints) {
        std::cerr << "too many positions\n";
        return 1;
    }
    Plot plot;
    plot.neighbours.resize(count + 1);
    plot.falls_with.resize(count + 1);
    for (std::size_t one = 0, other = 0; std::cin >> one >> other;) {
        plot.neighbours[one].push_back(other);
        plot.neighbours[other].push_back(one);
    }
    const std::uint32_t whole_tree = plot.survey(1, 0);
    int height = 0;
    while (plot.mover_wins(whole_tree, height)) ++height;
    std::cout << height << '\n';
}
