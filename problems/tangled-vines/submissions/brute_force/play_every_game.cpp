// For each hook, finds the Grundy number of every set of stems from the rules alone. It gives up on many stems.
// O(n m^2 2^m).
#include <iostream>
#include <utility>
#include <vector>

constexpr int most_stems = 14;

using Stems = std::vector<std::pair<int, int>>;

// Those stems of the set that are connected to the hook.
unsigned hanging(const Stems& stems, unsigned set, int hook) {
    unsigned knots = 1U << hook;
    unsigned reached = 0;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (std::size_t stem = 0; stem < stems.size(); ++stem) {
            const unsigned ends = 1U << stems[stem].first | 1U << stems[stem].second;
            if (((set & ~reached) >> stem & 1) == 0 || (ends & knots) == 0) continue;
            knots |= ends;
            reached |= 1U << stem;
            has_grown = true;
        }
    }
    return reached;
}

int grundy_number(const Stems& stems, int hook) {
    std::vector<int> number(1U << stems.size());
    for (unsigned set = 0; set < number.size(); ++set) {
        const unsigned left = hanging(stems, set, hook);
        if (left != set) {
            number[set] = number[left];
            continue;
        }
        unsigned seen = 0;
        for (std::size_t stem = 0; stem < stems.size(); ++stem) {
            if ((set >> stem & 1) != 0) seen |= 1U << number[set ^ (1U << stem)];
        }
        while ((seen >> number[set] & 1) != 0) ++number[set];
    }
    return number.back();
}

int main() {
    int knots = 0;
    int count = 0;
    std::cin >> knots >> count;
    if (count > most_stems) return 1;
    Stems stems(count);
    for (auto& [from, to] : stems) std::cin >> from >> to;
    for (int hook = 1; hook <= knots; ++hook) std::cout << grundy_number(stems, hook) << (hook < knots ? ' ' : '\n');
}
