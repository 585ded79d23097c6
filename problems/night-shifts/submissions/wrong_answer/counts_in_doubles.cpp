// Wrong: counts the plans in doubles, which round counts above 2^53.
#include <bit>
#include <iostream>
#include <vector>

int main() {
    unsigned nurses = 0;
    std::cin >> nurses;
    std::vector<long long> fees(nurses * nurses);
    for (long long& fee : fees) std::cin >> fee;
    std::vector<long long> costs(1U << nurses, 1LL << 60);
    std::vector<double> plans(costs.size());
    costs[0] = 0;
    plans[0] = 1;
    for (unsigned nights = 0; nights < costs.size(); ++nights) {
        for (unsigned night = 0; night < nurses; ++night) {
            const unsigned more = nights | 1U << night;
            if (more == nights) continue;
            const long long cost = costs[nights] + fees[std::popcount(nights) * nurses + night];
            if (cost < costs[more]) {
                costs[more] = cost;
                plans[more] = 0;
            }
            if (cost == costs[more]) plans[more] += plans[nights];
        }
    }
    std::cout << costs.back() << ' ' << static_cast<long long>(plans.back()) << '\n';
}
