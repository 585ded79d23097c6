// Delays a step whenever it breaks a rule. If that goes on for n rounds, the causes of the delays form a circle.
// O(nm), so it gives up on a large recipe.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t most_work = 10'000'000;

struct Rule {
    std::size_t before = 0;
    std::size_t after = 0;
    std::int64_t wait = 0;
};

int main() {
    std::size_t steps = 0;
    std::size_t rule_count = 0;
    std::cin >> steps >> rule_count;
    if (steps * rule_count > most_work) {
        std::cerr << "too many steps and rules\n";
        return 1;
    }
    std::vector<std::int64_t> durations(steps + 1);
    for (std::size_t step = 1; step <= steps; ++step) std::cin >> durations[step];
    std::vector<Rule> rules(rule_count);
    for (Rule& rule : rules) std::cin >> rule.before >> rule.after >> rule.wait;

    std::vector<std::int64_t> starts(steps + 1);
    std::vector<std::size_t> cause(steps + 1);
    std::size_t delayed = 0;
    for (std::size_t round = 0; round < steps; ++round) {
        delayed = 0;
        for (const Rule& rule : rules) {
            const std::int64_t allowed = starts[rule.before] + durations[rule.before] + rule.wait;
            if (starts[rule.after] >= allowed) continue;
            starts[rule.after] = allowed;
            cause[rule.after] = rule.before;
            delayed = rule.after;
        }
    }
    if (delayed == 0) {
        std::int64_t finish = 0;
        for (std::size_t step = 1; step <= steps; ++step) finish = std::max(finish, starts[step] + durations[step]);
        std::cout << "YES\n" << finish << '\n';
        for (std::size_t step = 1; step <= steps; ++step) std::cout << starts[step] << ' ';
        return 0;
    }
    std::vector<std::size_t> walk;
    for (; std::count(walk.begin(), walk.end(), delayed) == 0; delayed = cause[delayed]) walk.push_back(delayed);
    walk.erase(walk.begin(), std::find(walk.begin(), walk.end(), delayed));
    std::cout << "NO\n" << walk.size() << '\n';
    for (auto step = walk.rbegin(); step != walk.rend(); ++step) std::cout << *step << ' ';
}
