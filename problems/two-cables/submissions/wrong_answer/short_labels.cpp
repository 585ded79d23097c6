// Wrong: its labels have only 31 bits, as from rand(), so some of the 10^10 pairs match by chance.
#include <cstdint>
#include <iostream>
#include <map>
#include <random>
#include <vector>

struct Network {
    std::vector<std::vector<int>> neighbours;
    std::vector<int> depths;
    std::vector<std::uint32_t> below;
    std::map<std::uint32_t, std::int64_t> on_path;
    std::map<std::uint32_t, std::int64_t> off_path;
    std::mt19937 random;

    // Returns whether the subtree holds station 2.
    bool search(int station, int parent) {
        depths[station] = depths[parent] + 1;
        bool has_centre = station == 2;
        for (const int next : neighbours[station]) {
            if (next == parent) {
                parent = 0;  // A parallel cable to the parent is not in the tree.
            } else if (depths[next] == 0) {
                const bool leads_to_centre = search(next, station);
                ++(leads_to_centre ? on_path : off_path)[below[next]];
                below[station] ^= below[next];
                has_centre = has_centre || leads_to_centre;
            } else if (depths[next] < depths[station]) {
                const auto label = static_cast<std::uint32_t>(random() >> 1);
                ++off_path[label];
                below[station] ^= label;
                below[next] ^= label;
            }
        }
        return has_centre;
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int stations = 0;
    int cables = 0;
    std::cin >> stations >> cables;
    Network network;
    network.neighbours.resize(stations + 1);
    network.depths.resize(stations + 1);
    network.below.resize(stations + 1);
    for (int cable = 0; cable < cables; ++cable) {
        int first = 0;
        int second = 0;
        std::cin >> first >> second;
        network.neighbours[first].push_back(second);
        network.neighbours[second].push_back(first);
    }
    network.search(1, 0);
    std::int64_t dangerous = 0;
    for (const auto& [label, count] : network.on_path) {
        dangerous += label == 0 ? count * (cables - count) + count * (count - 1) / 2 : count * network.off_path[label];
    }
    std::cout << dangerous << '\n';
}
