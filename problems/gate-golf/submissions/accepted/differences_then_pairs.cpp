// Writes each row as up to two earlier rows and a few inputs, and then keeps making a gate for the pair of terms that
// the most rows share. It starts again with other random choices until it reaches the par.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>

constexpr int most_attempts = 2000;
constexpr int prices = 7;  // An earlier row costs 1, 2, 4, ..., 64 in turn.

// A signal is the set of the inputs whose XOR it is. A recipe lists signals whose XOR is the recipe's own signal.
using Signal = std::uint64_t;
using Recipe = std::vector<Signal>;
using Recipes = std::map<Signal, Recipe>;

// Takes the cheapest row next. An input costs 2, and an earlier row costs `price`.
Recipes differences(std::vector<Signal> waiting, int price, std::mt19937& random) {
    Recipes recipes;
    for (const Signal row : waiting) recipes[row] = {};
    const auto rest = [](Signal row, const Recipe& used) {
        for (const Signal other : used) row ^= other;
        return row;
    };
    const auto cost = [&](Signal row, const Recipe& used) {
        return 2 * std::popcount(rest(row, used)) + price * static_cast<int>(used.size());
    };
    const auto offer = [&](Signal row, const Recipe& used) {
        if (cost(row, used) < cost(row, recipes[row])) recipes[row] = used;
    };
    std::vector<Signal> done;
    while (!waiting.empty()) {
        std::swap(waiting.front(), waiting[random() % waiting.size()]);
        const Signal next = std::ranges::min(waiting, {}, [&](Signal row) { return cost(row, recipes[row]); });
        std::erase(waiting, next);
        for (const Signal row : waiting) {
            offer(row, {next});
            for (const Signal other : done) offer(row, {next, other});
        }
        done.push_back(next);
    }
    for (auto& [row, recipe] : recipes) {
        for (Signal left = rest(row, recipe); left != 0; left &= left - 1) recipe.push_back(left & -left);
    }
    return recipes;
}

// Paar's method. A term is a signal with the set of the rows whose recipes have it.
struct Term {
    Signal signal = 0;
    std::uint64_t rows = 0;
    int first = -1;  // the two terms that a gate reads
    int second = -1;
};

// A tie goes to a random pair, or else to the first pair, which suits a regular table.
// cppcheck-suppress constParameter ; drawing a number changes the generator
std::vector<Term> share_pairs(const Recipes& recipes, bool random_ties, std::mt19937& random) {
    std::map<Signal, std::uint64_t> users;
    std::uint64_t row_bit = 1;
    for (const auto& entry : recipes) {
        for (const Signal signal : entry.second) users[signal] ^= row_bit;
        row_bit *= 2;
    }
    std::vector<Term> terms;
    for (const auto& [signal, rows] : users) terms.push_back({.signal = signal, .rows = rows});
    while (true) {
        Term best;
        int most = 1;
        unsigned ties = 0;
        for (int first = 0; first < std::ssize(terms); ++first) {
            if (std::popcount(terms[first].rows) < most) continue;
            for (int second = 0; second < first; ++second) {
                const std::uint64_t both = terms[first].rows & terms[second].rows;
                if (both == 0 || std::popcount(both) < most) continue;
                if (std::popcount(both) > most) ties = 0;
                most = std::popcount(both);
                ++ties;
                if (ties > 1 && (!random_ties || random() % ties != 0)) continue;
                best = {terms[first].signal ^ terms[second].signal, both, first, second};
            }
        }
        if (ties == 0) return terms;
        terms[best.first].rows ^= best.rows;
        terms[best.second].rows ^= best.rows;
        terms.push_back(best);
    }
}

// Puts the gates in an order in which each reads only wires that exist, and leaves out those that repeat a wire.
std::vector<std::string> wire_up(int inputs, const std::vector<Term>& terms) {
    std::map<Signal, int> wire_of;
    for (int input = 0; input < inputs; ++input) wire_of[Signal{1} << input] = input + 1;
    std::vector<std::string> gates;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const Term& term : terms) {
            if (term.first < 0 || wire_of.contains(term.signal)) continue;
            const auto first = wire_of.find(terms[term.first].signal);
            const auto second = wire_of.find(terms[term.second].signal);
            if (first == wire_of.end() || second == wire_of.end()) continue;
            gates.push_back(std::to_string(first->second) + ' ' + std::to_string(second->second));
            wire_of[term.signal] = inputs + static_cast<int>(gates.size());
            has_grown = true;
        }
    }
    return gates;
}

int main() {
    int inputs = 0;
    std::size_t count = 0;
    std::size_t par = 0;
    std::cin >> inputs >> count >> par;
    std::vector<Signal> rows(count);
    for (Signal& row : rows) {
        std::string text;
        std::cin >> text;
        std::ranges::reverse(text);
        row = std::stoull(text, nullptr, 2);
    }

    std::mt19937 random(1);
    std::vector<std::string> best;
    for (int attempt = 0; attempt < most_attempts && (best.empty() || best.size() > par); ++attempt) {
        const Recipes recipes = differences(rows, 1 << attempt % prices, random);
        const std::vector<std::string> gates = wire_up(inputs, share_pairs(recipes, attempt >= prices, random));
        if (best.empty() || gates.size() < best.size()) best = gates;
    }
    std::cout << best.size() << '\n';
    for (const std::string& gate : best) std::cout << gate << '\n';
}
