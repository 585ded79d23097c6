// Wrong: counts the walks from the empty state. These are straight rows, in which no word passes the dot.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "solutions/modular.hpp"

using Row = std::vector<xorjudge::Modular<{{modulus}}>>;

Row times(const Row& row, const std::vector<Row>& matrix) {
    Row result(row.size());
    for (std::size_t via = 0; via < row.size(); ++via) {
        for (std::size_t to = 0; to < row.size(); ++to) result[to] += row[via] * matrix[via][to];
    }
    return result;
}

int main() {
    int places = 0;
    int letters = 0;
    std::size_t count = 0;
    std::cin >> places >> letters >> count;
    std::vector<std::string> words(count);
    std::vector<std::string> states = {""};
    for (std::string& word : words) {
        std::cin >> word;
        for (std::size_t length = 1; length < word.size(); ++length) states.push_back(word.substr(0, length));
    }
    std::vector<Row> moves(states.size(), Row(states.size()));
    for (std::size_t from = 0; from < states.size(); ++from) {
        for (char letter = 'a'; letter < 'a' + letters; ++letter) {
            std::string text = states[from] + letter;
            if (std::ranges::any_of(words, [&](const std::string& word) { return text.ends_with(word); })) continue;
            while (std::ranges::count(states, text) == 0) text.erase(0, 1);
            moves[from][std::ranges::find(states, text) - states.begin()] += 1;
        }
    }
    Row walks(states.size());
    walks[0] = 1;
    for (; places > 0; places /= 2) {
        if (places % 2 == 1) walks = times(walks, moves);
        const std::vector<Row> half = moves;
        std::ranges::transform(half, moves.begin(), [&](const Row& row) { return times(row, half); });
    }
    std::cout << std::reduce(walks.begin(), walks.end()).value() << '\n';
}
