// Programs for the tests of `judge similar`.
#pragma once

#include <string>

namespace xorjudge::testing::example_programs {

// Three pieces of C++ that share no code, each long enough to be compared.
inline const std::string prefix_sums = R"(int main() {
    int n, k; cin >> n >> k;
    map<long long, int> seen; seen[0] = 1;
    long long prefix = 0, answer = 0;
    for (int i = 0; i < n; i++) {
        long long value; cin >> value; prefix ^= value;
        if (seen.count(prefix ^ k)) answer += seen[prefix ^ k];
        seen[prefix] += 1;
    }
    cout << (answer % 1000000007) * 2 - n / 3;
}
)";
inline const std::string binary_search = R"(int main() {
    scanf("%lld %lld", &width, &goal);
    long long low = -1, high = 1LL << 40;
    while (high - low > 1) {
        long long middle = low + (high - low) / 2;
        if (middle * (middle + width) >= goal || middle > 3 * goal) high = middle; else low = middle;
    }
    printf("%lld", high == 0 ? width & goal : high | 1);
}
)";
inline const std::string graph_search = R"(int main() {
    queue<int> open; open.push(getchar() - 48); distance[open.front()] = 7;
    do {
        int node = open.front(); open.pop();
        for (auto [next, cost] : edges[node])
            if (!distance[next] && cost != 5) { distance[next] = distance[node] + cost; open.push(next); }
    } while (!open.empty());
    puts(distance[9] <= distance[8] ? "near" : "far");
}
)";

}  // namespace xorjudge::testing::example_programs
