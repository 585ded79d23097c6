// Checks every dish against every list. O(n 2^m). It gives up when that is too many steps.
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t most_steps = 100'000'000;

struct Dish {
    std::uint32_t label = 0;
    std::int64_t portions = 0;
};

int main() {
    std::size_t count = 0;
    int ingredients = 0;
    std::int64_t need = 0;
    std::cin >> count >> ingredients >> need;
    if ((count << ingredients) > most_steps) {
        std::cerr << "too many steps\n";
        return 1;
    }
    std::vector<Dish> dishes(count);
    for (Dish& dish : dishes) std::cin >> dish.label >> dish.portions;
    std::vector<int> accepted(ingredients + 1);
    for (std::uint32_t list = 0; list < 1U << ingredients; ++list) {
        std::int64_t served = 0;
        for (const Dish& dish : dishes) served += (dish.label & list) == 0 ? dish.portions : 0;
        if (served >= need) ++accepted[std::popcount(list)];
    }
    for (const int lists : accepted) std::cout << lists << ' ';
    std::cout << '\n';
}
