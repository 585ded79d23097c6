// Kahn's topological order: fixes a step once all that it waits for are fixed. If steps are left over, a walk backwards
// among them finds a circle. O(n + m).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Rule {
    std::size_t after = 0;
    std::int64_t wait = 0;
};

template <class Value>
void print_list(const std::vector<Value>& values) {
    const char* separator = "";
    for (const Value value : values) {
        std::cout << separator << value;
        separator = " ";
    }
    std::cout << '\n';
}

// The steps count from 1. Those with `blockers` are left over.
std::vector<std::size_t> find_circle(const std::vector<std::vector<Rule>>& rules, const std::vector<int>& blockers) {
    std::vector<std::size_t> waits_for(rules.size());
    std::size_t inside = 0;
    for (std::size_t step = 1; step < rules.size(); ++step) {
        if (blockers[step] == 0) continue;
        inside = step;
        for (const Rule& rule : rules[step]) waits_for[rule.after] = step;
    }
    // After n moves, the walk is sure to be on its circle.
    for (std::size_t move = 0; move < rules.size(); ++move) inside = waits_for[inside];
    std::vector<std::size_t> circle{inside};
    while (waits_for[circle.back()] != inside) circle.push_back(waits_for[circle.back()]);
    std::reverse(circle.begin(), circle.end());
    return circle;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t steps = 0;
    std::size_t rule_count = 0;
    std::cin >> steps >> rule_count;
    std::vector<std::int64_t> durations(steps + 1);
    for (std::size_t step = 1; step <= steps; ++step) std::cin >> durations[step];
    std::vector<std::vector<Rule>> rules(steps + 1);
    std::vector<int> blockers(steps + 1);
    for (std::size_t index = 0; index < rule_count; ++index) {
        std::size_t before = 0;
        Rule rule;
        std::cin >> before >> rule.after >> rule.wait;
        rules[before].push_back(rule);
        ++blockers[rule.after];
    }

    std::vector<std::size_t> order;
    for (std::size_t step = 1; step <= steps; ++step) {
        if (blockers[step] == 0) order.push_back(step);
    }
    std::vector<std::int64_t> starts(steps + 1);
    std::int64_t finish = 0;
    for (std::size_t done = 0; done < order.size(); ++done) {
        const std::size_t step = order[done];
        const std::int64_t end = starts[step] + durations[step];
        finish = std::max(finish, end);
        for (const Rule& rule : rules[step]) {
            starts[rule.after] = std::max(starts[rule.after], end + rule.wait);
            if (--blockers[rule.after] == 0) order.push_back(rule.after);
        }
    }
    if (order.size() == steps) {
        std::cout << "YES\n" << finish << '\n';
        starts.erase(starts.begin());
        print_list(starts);
    } else {
        const std::vector<std::size_t> circle = find_circle(rules, blockers);
        std::cout << "NO\n" << circle.size() << '\n';
        print_list(circle);
    }
}
