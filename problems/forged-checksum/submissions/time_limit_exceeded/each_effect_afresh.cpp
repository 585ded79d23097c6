// Too slow: finds each effect by running the rest of the file, for 32 marked bits at once with vector instructions. It
// stops as soon as the wanted change can be made. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

struct Word {
    std::uint64_t value = 0;
    std::uint64_t sources = 0;  // bit j stands for the j-th position that made the basis grow
};

using Basis = std::array<Word, 64>;  // by the length of the value

Word reduce(const Basis& basis, std::uint64_t value) {
    Word word{.value = value};
    while (basis[std::bit_width(word.value)].value != 0) {
        const Word& kept = basis[std::bit_width(word.value)];
        word.value ^= kept.value;
        word.sources ^= kept.sources;
    }
    return word;
}

constexpr std::size_t lanes = 32;

// The effects of up to `lanes` positions, which are in increasing order.
std::array<std::int64_t, lanes> effects_of(const std::vector<int>& positions, int length, int width, std::int64_t key) {
    std::array<std::int64_t, lanes> effects{};
    const std::int64_t largest = (std::int64_t{1} << width) - 1;
    for (std::size_t lane = 0; lane < positions.size(); ++lane) {
        effects[lane] = 1;
        const int end = lane + 1 < positions.size() ? positions[lane + 1] : length;
        for (int position = positions[lane]; position < end; ++position) {
            for (std::int64_t& effect : effects) effect = (2 * effect) ^ (2 * effect > largest ? key : 0);
        }
    }
    return effects;
}

void solve() {
    int length = 0;
    int width = 0;
    std::uint64_t key = 0;
    std::uint64_t wanted = 0;
    std::string bits;
    std::string marks;
    std::cin >> length >> width >> key >> wanted >> bits >> marks;

    std::uint64_t checksum = 0;
    for (const char bit : bits) {
        checksum = 2 * checksum + (bit - '0');
        if (checksum >> width != 0) checksum ^= key;
    }
    wanted ^= checksum;

    Basis basis{};
    std::vector<int> useful;
    for (int position = length; position >= 1 && reduce(basis, 2 * wanted).value != 0;) {
        std::vector<int> batch;
        for (; position >= 1 && batch.size() < lanes; --position) {
            if (marks[position - 1] == 'Y') batch.insert(batch.begin(), position);
        }
        const auto effects = effects_of(batch, length, width, key);
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            Word word = reduce(basis, 2 * effects[lane] + 1);
            if (word.value == 0) continue;
            word.sources |= std::uint64_t{1} << useful.size();
            basis[std::bit_width(word.value)] = word;
            useful.push_back(batch[lane]);
        }
    }

    const Word rest = reduce(basis, 2 * wanted);
    if (rest.value != 0) {
        std::cout << "-1\n";
        return;
    }
    std::cout << std::popcount(rest.sources);
    for (std::size_t index = 0; index < useful.size(); ++index) {
        if ((rest.sources >> index & 1) != 0) std::cout << ' ' << useful[index];
    }
    std::cout << '\n';
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int files = 0;
    std::cin >> files;
    for (int file = 0; file < files; ++file) solve();
}
