// Tests each post by division, and walks from each post until there are too many wells. O(w sqrt r + w^2) for w posts,
// so it gives up on a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::int64_t most_posts = 1000;

bool is_prime(std::int64_t number) {
    std::int64_t divisor = 2;
    while (divisor * divisor <= number && number % divisor != 0) ++divisor;
    return number > 1 && divisor * divisor > number;
}

int main() {
    std::int64_t first = 0;
    std::int64_t last = 0;
    int allowed = 0;
    std::cin >> first >> last >> allowed;
    if (last - first >= most_posts) {
        std::cerr << "too many posts\n";
        return 1;
    }
    std::vector<int> wells;
    for (std::int64_t post = first; post <= last; ++post) wells.push_back(is_prime(post));
    std::size_t best = 0;
    for (std::size_t start = 0; start < wells.size(); ++start) {
        int passed = 0;
        for (std::size_t end = start; end < wells.size(); ++end) {
            passed += wells[end];
            if (passed <= allowed) best = std::max(best, end - start + 1);
        }
    }
    std::cout << best << '\n';
}
