// Wrong: finds twice the answer from two sums, and keeps it in 32 bits before halving it.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    std::vector<long long> values(count);
    for (long long& value : values) std::cin >> value;
    std::sort(values.begin(), values.end());
    long long distinct_sum = 0;
    long long sum = 0;
    for (int place = 0; place < count; ++place) {
        sum += values[place];
        if (place == 0 || values[place] != values[place - 1]) distinct_sum += values[place];
    }
    const int doubled = 3 * distinct_sum - sum;
    std::cout << doubled / 2 << '\n';
}
