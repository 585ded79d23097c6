// Wrong: has the loop over the masks outside, and so counts a label once for each order of the missing bits.
#include <bit>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int dishes = 0;
    int ingredients = 0;
    unsigned long long need = 0;
    std::cin >> dishes >> ingredients >> need;
    std::vector<unsigned long long> served(1U << ingredients);
    unsigned label = 0;
    unsigned portions = 0;
    while (std::cin >> label >> portions) served[label] += portions;
    std::vector<int> accepted(ingredients + 1);
    for (unsigned mask = 0; mask < served.size(); ++mask) {
        for (unsigned rest = mask; rest != 0; rest &= rest - 1) served[mask] += served[mask ^ (rest & -rest)];
        if (served[mask] >= need) ++accepted[ingredients - std::popcount(mask)];
    }
    for (const int lists : accepted) std::cout << lists << ' ';
    std::cout << '\n';
}
