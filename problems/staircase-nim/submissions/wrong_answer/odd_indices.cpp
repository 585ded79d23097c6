// Wrong: uses the odd indices of an array that counts from 0, which are the even steps.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<long long> steps(count);
        for (long long& coins : steps) std::cin >> coins;
        long long sum = 0;
        for (std::size_t step = 1; step < count; step += 2) sum ^= steps[step];
        int moves = 0;
        for (std::size_t step = 1; sum != 0 && step < count; step += 2) {
            const long long wanted = steps[step] ^ sum;
            if (wanted < steps[step] || (step + 1 < count && wanted - steps[step] <= steps[step + 1])) ++moves;
        }
        std::cout << moves << '\n';
    }
}
