// Too slow: sweeps through the unused rules again and again, and uses up each rule whose first step is fixed. O(nm).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Rule {
    int before = 0;
    int after = 0;
    int wait = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int steps = 0;
    std::size_t rule_count = 0;
    std::cin >> steps >> rule_count;
    std::vector<int> durations(steps + 1);
    for (int step = 1; step <= steps; ++step) std::cin >> durations[step];
    std::vector<Rule> rules(rule_count);
    std::vector<int> blockers(steps + 1);
    for (Rule& rule : rules) {
        std::cin >> rule.before >> rule.after >> rule.wait;
        ++blockers[rule.after];
    }
    std::vector<std::int64_t> starts(steps + 1);
    for (std::size_t left = 0; left != rules.size();) {
        left = rules.size();
        for (std::size_t index = left; index-- > 0;) {
            if (blockers[rules[index].before] != 0) continue;
            const auto [before, after, wait] = rules[index];
            starts[after] = std::max(starts[after], starts[before] + durations[before] + wait);
            --blockers[after];
            rules[index] = rules.back();
            rules.pop_back();
        }
    }
    if (rules.empty()) {
        std::int64_t finish = 0;
        for (int step = 1; step <= steps; ++step) finish = std::max(finish, starts[step] + durations[step]);
        std::cout << "YES\n" << finish << '\n';
        for (int step = 1; step <= steps; ++step) std::cout << starts[step] << ' ';
        return 0;
    }
    std::vector<int> waits_for(steps + 1);
    for (const Rule& rule : rules) waits_for[rule.after] = rule.before;
    int inside = rules.front().after;
    for (int move = 0; move < steps; ++move) inside = waits_for[inside];
    std::vector<int> circle{inside};
    while (waits_for[circle.back()] != inside) circle.push_back(waits_for[circle.back()]);
    std::cout << "NO\n" << circle.size() << '\n';
    for (auto step = circle.rbegin(); step != circle.rend(); ++step) std::cout << *step << ' ';
}
