// Too slow: multiplies every pair with vector instructions, and reduces a sum only once for every eight products. It
// keeps eight reordered copies of the steel plates, so that the inner loop reads consecutive values. O(4^k).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::uint64_t modulus = 998244353;
constexpr std::size_t group = 8;
constexpr std::size_t block = 256;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int bits = 0;
    std::cin >> bits;
    const std::size_t locks = std::size_t{1} << bits;
    const std::size_t size = std::max(locks, block);
    std::vector<std::uint32_t> brass(size);
    std::vector<std::uint32_t> steel(size);
    for (std::size_t pattern = 0; pattern < locks; ++pattern) std::cin >> brass[pattern];
    for (std::size_t pattern = 0; pattern < locks; ++pattern) std::cin >> steel[pattern];

    std::vector<std::int64_t> sums(size);
    for (std::size_t steel_base = 0; steel_base < size; steel_base += block) {
        for (std::size_t low = 0; low < block; low += group) {
            std::uint32_t reordered[group][block];
            for (std::size_t member = 0; member < group; ++member) {
                for (std::size_t place = 0; place < block; ++place)
                    reordered[member][place] = steel[steel_base + (place ^ (low + member))];
            }
            for (std::size_t brass_base = 0; brass_base < size; brass_base += block) {
                std::int64_t* const target = &sums[brass_base ^ steel_base];
                const std::uint32_t* const factors = &brass[brass_base + low];
                for (std::size_t place = 0; place < block; ++place) {
                    std::int64_t sum = target[place];
                    for (std::size_t member = 0; member < group; ++member)
                        sum += std::uint64_t{factors[member]} * reordered[member][place];
                    target[place] = sum - (sum > 0 ? group * modulus * modulus : 0);
                }
            }
        }
    }
    for (std::size_t lock = 0; lock < locks; ++lock) {
        std::cout << (sums[lock] + group * modulus * modulus) % modulus << (lock + 1 < locks ? ' ' : '\n');
    }
}
