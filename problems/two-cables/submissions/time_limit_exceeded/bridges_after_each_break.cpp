// Too slow: a dangerous pair has a cable on a shortest path between the centres. Breaks each cable of that path, and
// counts the bridges that then lie between the centres. O(nm).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Link {
    int station = 0;
    int cable = 0;
};

struct Network {
    std::vector<std::vector<Link>> links;
    std::vector<bool> is_counted;
    std::vector<int> depths;
    int broken = 0;
    int bridges = 0;

    // Returns the least depth that the subtree reaches, and counts the bridges on the way to station 2.
    int search(int station, int arrival, int depth) {
        depths[station] = depth;
        int lowest = depth;
        for (const Link link : links[station]) {
            if (link.cable == arrival || link.cable == broken) continue;
            if (depths[link.station] != 0) {
                lowest = std::min(lowest, depths[link.station]);
                continue;
            }
            const bool found_before = depths[2] != 0;
            const int reached = search(link.station, link.cable, depth + 1);
            if (reached > depth && !found_before && depths[2] != 0 && !is_counted[link.cable]) ++bridges;
            lowest = std::min(lowest, reached);
        }
        return lowest;
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int stations = 0;
    int cables = 0;
    std::cin >> stations >> cables;
    Network network;
    network.links.resize(stations + 1);
    network.is_counted.resize(cables);
    for (int cable = 0; cable < cables; ++cable) {
        int first = 0;
        int second = 0;
        std::cin >> first >> second;
        network.links[first].push_back({second, cable});
        network.links[second].push_back({first, cable});
    }
    std::vector<Link> parents(stations + 1);
    std::vector<int> queue{1};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Link link : network.links[queue[next]]) {
            if (parents[link.station].station != 0) continue;
            parents[link.station] = {queue[next], link.cable};
            queue.push_back(link.station);
        }
    }
    std::int64_t dangerous = 0;
    for (int station = 2; station != 1; station = parents[station].station) {
        network.broken = parents[station].cable;
        network.is_counted[network.broken] = true;
        --cables;
        network.bridges = 0;
        network.depths.assign(stations + 1, 0);
        network.search(1, -1, 1);
        dangerous += network.depths[2] == 0 ? cables : network.bridges;
    }
    std::cout << dangerous << '\n';
}
