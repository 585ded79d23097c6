// Wrong: keeps only the last dish with each label.
#include <bit>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int dishes = 0;
    int ingredients = 0;
    long long need = 0;
    std::cin >> dishes >> ingredients >> need;
    std::vector<long long> served(1U << ingredients);
    for (unsigned label = 0; std::cin >> label;) std::cin >> served[label];
    for (unsigned bit = 1; bit < served.size(); bit *= 2) {
        for (unsigned mask = bit; mask < served.size(); mask = (mask + 1) | bit) served[mask] += served[mask ^ bit];
    }
    std::vector<int> accepted(ingredients + 1);
    for (unsigned mask = 0; mask < served.size(); ++mask) {
        if (served[mask] >= need) ++accepted[ingredients - std::popcount(mask)];
    }
    for (const int lists : accepted) std::cout << lists << ' ';
    std::cout << '\n';
}
