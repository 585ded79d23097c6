// One breadth-first search for the smoke and for you. The smoke is first in the queue, so it wins every tie, and each
// cell belongs to whoever enters it first. The smoke may also take over your cells. O(rc).
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Visit {
    std::size_t cell = 0;
    bool is_smoke = false;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    // All the rows in one string, in a frame of walls.
    const std::size_t width = columns + 1;
    std::string plan(width, '#');
    for (std::string row; std::cin >> row;) plan += row + '#';
    plan.append(width, '#');

    std::queue<Visit> queue;
    std::vector<bool> has_smoke(plan.size());
    for (std::size_t cell = 0; cell < plan.size(); ++cell) {
        has_smoke[cell] = plan[cell] == 'S';
        if (has_smoke[cell]) queue.push({.cell = cell, .is_smoke = true});
    }
    std::vector<int> arrival(plan.size(), -1);
    arrival[plan.find('Y')] = 0;
    queue.push({.cell = plan.find('Y'), .is_smoke = false});
    for (; !queue.empty(); queue.pop()) {
        const auto [cell, is_smoke] = queue.front();
        for (const std::size_t next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (plan[next] == '#' || has_smoke[next]) continue;
            if (is_smoke) {
                has_smoke[next] = true;
            } else {
                if (plan[next] == '=' || arrival[next] != -1) continue;
                arrival[next] = arrival[cell] + 1;
            }
            queue.push({.cell = next, .is_smoke = is_smoke});
        }
    }
    for (std::size_t cell = 0; cell < plan.size(); ++cell) {
        if (plan[cell] == 'E') std::cout << arrival[cell] << '\n';
    }
}
