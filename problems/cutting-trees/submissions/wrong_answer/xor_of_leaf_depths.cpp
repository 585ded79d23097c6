// Wrong: takes each path from the root to a leaf for a Nim pile, although the paths share branches.
#include <iostream>
#include <vector>

struct Visit {
    std::size_t joint;
    std::size_t parent;
    std::size_t depth;
};

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::vector<std::size_t>> neighbours(count + 1);
    for (std::size_t one = 0, other = 0; std::cin >> one >> other;) {
        neighbours[one].push_back(other);
        neighbours[other].push_back(one);
    }
    std::size_t height = 0;
    for (std::vector<Visit> waiting{{1, 0, 0}}; !waiting.empty();) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        if (neighbours[visit.joint].size() == 1) height ^= visit.depth;
        for (const std::size_t next : neighbours[visit.joint]) {
            if (next != visit.parent) waiting.push_back({next, visit.joint, visit.depth + 1});
        }
    }
    std::cout << height << '\n';
}
