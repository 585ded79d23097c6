// Wrong: trusts the period from length 400 on, where it holds for almost three rounds.
#include <cstdint>
#include <iostream>
#include <set>
#include <vector>

constexpr int period_start = 400;
constexpr int period = 20;

std::vector<int> stretch_numbers(int count) {
    std::vector<int> numbers{0, 0, 1};
    for (int length = 3; length < count; ++length) {
        std::set<int> reached;
        for (const int painted : {1, 2}) {
            for (int left = 1; left + painted < length; ++left) {
                reached.insert(numbers[left] ^ numbers[length - painted - left]);
            }
        }
        int missing = 0;
        while (reached.contains(missing)) ++missing;
        numbers.push_back(missing);
    }
    return numbers;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const std::vector<int> numbers = stretch_numbers(period_start + period);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int fences = 0;
        std::cin >> fences;
        int total = 0;
        for (int fence = 0; fence < fences; ++fence) {
            std::int64_t length = 0;
            std::cin >> length;
            if (length > period_start) length = period_start + (length - period_start) % period;
            total ^= numbers[length];
        }
        std::cout << (total != 0 ? "First\n" : "Second\n");
    }
}
