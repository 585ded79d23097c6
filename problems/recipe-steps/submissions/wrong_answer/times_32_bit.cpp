// Wrong: a right depth-first search, but its times have only 32 bits.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

struct Step {
    std::uint32_t duration = 0;
    std::uint32_t start = 0;
    std::vector<std::pair<int, std::uint32_t>> waits;
    bool is_entered = false;
    bool is_fixed = false;
};

// Returns false at a circle. `path` then ends with a step that it also holds earlier.
bool fix(std::vector<Step>& steps, int index, std::vector<int>& path) {
    Step& step = steps[index];
    if (step.is_fixed) return true;
    path.push_back(index);
    if (std::exchange(step.is_entered, true)) return false;
    for (const auto& [before, wait] : step.waits) {
        if (!fix(steps, before, path)) return false;
        step.start = std::max(step.start, steps[before].start + steps[before].duration + wait);
    }
    path.pop_back();
    step.is_fixed = true;
    return true;
}

int main() {
    int count = 0;
    int rules = 0;
    std::cin >> count >> rules;
    std::vector<Step> steps(count);
    for (Step& step : steps) std::cin >> step.duration;
    for (int before = 0, after = 0, wait = 0; std::cin >> before >> after >> wait;) {
        steps[after - 1].waits.emplace_back(before - 1, wait);
    }
    std::uint32_t finish = 0;
    std::vector<int> path;
    for (int index = 0; index < count; ++index) {
        if (!fix(steps, index, path)) {
            path.erase(path.begin(), std::find(path.begin(), path.end(), path.back()) + 1);
            std::cout << "NO\n" << path.size() << '\n';
            for (auto step = path.rbegin(); step != path.rend(); ++step) std::cout << *step + 1 << ' ';
            return 0;
        }
        finish = std::max(finish, steps[index].start + steps[index].duration);
    }
    std::cout << "YES\n" << finish << '\n';
    for (const Step& step : steps) std::cout << step.start << ' ';
}
