// Wrong: finds twice the answer from two sums, and keeps it in 32 bits before halving it.
#include <iostream>
#include <set>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::set<long long> seen;
    long long distinct_sum = 0;
    long long sum = 0;
    for (int read = 0; read < count; ++read) {
        long long value = 0;
        std::cin >> value;
        sum += value;
        if (seen.insert(value).second) distinct_sum += value;
    }
    const int doubled = 3 * distinct_sum - sum;
    std::cout << doubled / 2 << '\n';
}
