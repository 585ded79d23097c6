// Too slow: updates the whole plan for each second, with one bit for a cell and with vector instructions. Each search
// stops when it reaches no new cell. O((rc)^2 / 64).
#pragma GCC optimize("O3,unroll-loops")

#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

// Word w of a row holds the columns w, w + stride, w + 2 stride and so on, so most moves need no shift.
using Bits = std::vector<std::uint64_t>;
constexpr std::size_t stride = {{max_side}} / 64 + 1;

std::uint64_t around(const Bits& set, std::size_t word, std::uint64_t sideways) {
    return set[word] | set[word - stride] | set[word + stride] | sideways;
}

// Spreads `set` by one step into the allowed cells. Returns whether it grew.
bool spread(const Bits& set, const Bits& allowed, Bits& result) {
    std::uint64_t gained = 0;
    for (std::size_t first = stride; first + stride < set.size(); first += stride) {
        const std::size_t last = first + stride - 1;
        result[first] = around(set, first, set[last] << 1 | set[first + 1]) & allowed[first];
        for (std::size_t word = first + 1; word < last; ++word) {
            result[word] = around(set, word, set[word - 1] | set[word + 1]) & allowed[word];
        }
        result[last] = around(set, last, set[last - 1] | set[first] >> 1) & allowed[last];
        for (std::size_t word = first; word <= last; ++word) gained |= result[word] ^ set[word];
    }
    return gained != 0;
}

struct Exit {
    std::size_t word = 0;
    std::uint64_t bit = 0;
};

// The time at which the set reaches each exit, or -1.
std::vector<int> times(Bits set, const Bits& allowed, const std::vector<Exit>& exits) {
    std::vector<int> arrival(exits.size(), -1);
    Bits next(set.size());
    for (int time = 1; spread(set, allowed, next); ++time) {
        set.swap(next);
        for (std::size_t index = 0; index < exits.size(); ++index) {
            if (arrival[index] == -1 && (set[exits[index].word] & exits[index].bit) != 0) arrival[index] = time;
        }
    }
    return arrival;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    Bits smoke((rows + 2) * stride);
    Bits you = smoke;
    Bits air = smoke;
    Bits floor = smoke;
    std::vector<Exit> exits;
    for (std::size_t row = 1; row <= rows; ++row) {
        std::string symbols;
        std::cin >> symbols;
        for (std::size_t column = 0; column < columns; ++column) {
            const std::size_t word = row * stride + column % stride;
            const std::uint64_t bit = std::uint64_t{1} << (column / stride);
            const char symbol = symbols[column];
            if (symbol == 'S') smoke[word] |= bit;
            if (symbol == 'Y') you[word] |= bit;
            if (symbol != '#') air[word] |= bit;
            if (symbol != '#' && symbol != '=') floor[word] |= bit;
            if (symbol == 'E') exits.push_back({word, bit});
        }
    }
    const std::vector<int> smoke_times = times(smoke, air, exits);
    const std::vector<int> your_times = times(you, floor, exits);
    for (std::size_t index = 0; index < exits.size(); ++index) {
        const bool is_safe = smoke_times[index] == -1 || your_times[index] < smoke_times[index];
        std::cout << (is_safe ? your_times[index] : -1) << '\n';
    }
}
