// Wrong: hopes that the 5000 marked bits nearest to each end of the file are enough.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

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

void solve() {
    int length = 0;
    int width = 0;
    std::uint64_t key = 0;
    std::uint64_t wanted = 0;
    std::string bits;
    std::string marks;
    std::cin >> length >> width >> key >> wanted >> bits >> marks;

    Basis basis{};
    std::vector<int> useful;
    std::uint64_t effect = 1;
    const auto marked = std::ranges::count(marks, 'Y');
    int seen = 0;
    for (int position = length; position >= 1; --position) {
        if (bits[position - 1] == '1') wanted ^= effect;
        if (marks[position - 1] == 'Y' && (++seen <= 5000 || seen > marked - 5000)) {
            Word word = reduce(basis, 2 * effect + 1);
            if (word.value != 0) {
                word.sources |= std::uint64_t{1} << useful.size();
                basis[std::bit_width(word.value)] = word;
                useful.push_back(position);
            }
        }
        effect *= 2;
        if (effect >> width != 0) effect ^= key;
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
