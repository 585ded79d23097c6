// Guesses a narrow range of days from random games. One vectorised pass over all games then counts those before the
// range and lists those in it. If the guess was wrong or too wide, it tries again. O(n^2) for each pass,
// which is enough only for subtask 1.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <utility>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Census {
    std::uint64_t before = 0;
    std::uint64_t inside = 0;
    std::vector<std::int32_t> days;  // Of the games inside the range, unless they are too many.
};

Census count_games(const std::vector<std::int32_t>& numbers, std::int32_t low, std::int32_t high) {
    constexpr std::size_t block = 256;
    constexpr std::size_t most_listed = 16'000'000;
    Census census;
    for (std::size_t begin = 0; begin < numbers.size(); begin += block) {
        for (std::size_t first = begin + 1; first < numbers.size(); ++first) {
            const std::size_t end = std::min(begin + block, first);
            std::uint32_t before = 0;
            std::uint32_t after = 0;
            for (std::size_t second = begin; second < end; ++second) {
                before += (numbers[first] ^ numbers[second]) < low;
                after += (numbers[first] ^ numbers[second]) > high;
            }
            const std::size_t inside = end - begin - before - after;
            census.before += before;
            census.inside += inside;
            if (inside == 0 || low == high || census.inside > most_listed) continue;
            for (std::size_t second = begin; second < end; ++second) {
                const std::int32_t day = numbers[first] ^ numbers[second];
                if (low <= day && day <= high) census.days.push_back(day);
            }
        }
    }
    return census;
}

std::pair<std::int32_t, std::int32_t> guess_range(const std::vector<std::int32_t>& numbers, double share) {
    const std::size_t samples = std::min<std::size_t>(4'000'000, 40 * numbers.size());
    const std::size_t margin = 2500;
    std::mt19937 random(1);
    std::vector<std::int32_t> days;
    while (days.size() < samples) {
        const std::size_t first = random() % numbers.size();
        const std::size_t second = random() % numbers.size();
        if (first != second) days.push_back(numbers[first] ^ numbers[second]);
    }
    const auto day_at = [&](std::size_t place) {
        std::nth_element(days.begin(), days.begin() + place, days.end());
        return days[place];
    };
    const auto middle = static_cast<std::size_t>(share * samples);
    return {middle < margin ? 0 : day_at(middle - margin),
            middle + margin >= samples ? INT32_MAX : day_at(middle + margin)};
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint64_t rank = 0;
    std::cin >> count >> rank;
    std::vector<std::int32_t> numbers(count);
    for (std::int32_t& number : numbers) std::cin >> number;
    std::sort(numbers.begin(), numbers.end());

    auto [low, high] = guess_range(numbers, 2.0 * rank / count / (count - 1));
    std::int32_t earliest = 0;
    std::int32_t latest = INT32_MAX;
    while (earliest < latest) {
        Census census = count_games(numbers, low, high);
        if (rank <= census.before) {
            latest = low - 1;
        } else if (rank > census.before + census.inside) {
            earliest = high + 1;
        } else if (census.days.size() == census.inside) {
            const auto wanted = census.days.begin() + (rank - census.before - 1);
            std::nth_element(census.days.begin(), wanted, census.days.end());
            earliest = latest = *wanted;
        } else {
            earliest = low;
            latest = high;
        }
        low = earliest;
        high = earliest + (latest - earliest) / 2;
    }
    std::cout << earliest << '\n';
}
