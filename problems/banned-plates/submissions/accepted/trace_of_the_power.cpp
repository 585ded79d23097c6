// An allowed plate is a closed walk of n steps through the safe states of the Aho-Corasick automaton, so the answer is
// the trace of a matrix power. O(S^3 log n) for S letters in the words.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "solutions/modular.hpp"

using Residue = xorjudge::Modular<{{modulus}}>;
using Matrix = std::vector<std::vector<Residue>>;

struct State {
    std::vector<std::size_t> next;
    std::size_t link = 0;
    bool banned = false;
};

// State 0 is the root. It is nobody's child, so 0 also marks a missing child.
std::vector<State> trie_of(const std::vector<std::string>& words, std::size_t letters) {
    const State leaf{.next = std::vector<std::size_t>(letters)};
    std::vector<State> states = {leaf};
    for (const std::string& word : words) {
        std::size_t state = 0;
        for (const char letter : word) {
            if (states[state].next[letter - 'a'] == 0) {
                states[state].next[letter - 'a'] = states.size();
                states.push_back(leaf);
            }
            state = states[state].next[letter - 'a'];
        }
        states[state].banned = true;
    }
    return states;
}

// Fills in the missing moves, and bans each state that ends with a word.
void follow_suffix_links(std::vector<State>& states) {
    std::vector<std::size_t> queue = {0};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        State& state = states[queue[head]];
        state.banned = state.banned || states[state.link].banned;
        for (std::size_t letter = 0; letter < state.next.size(); ++letter) {
            const std::size_t fallback = head == 0 ? 0 : states[state.link].next[letter];
            if (state.next[letter] == 0) {
                state.next[letter] = fallback;
            } else {
                states[state.next[letter]].link = fallback;
                queue.push_back(state.next[letter]);
            }
        }
    }
}

Matrix product(const Matrix& left, const Matrix& right) {
    const std::size_t size = left.size();
    Matrix result(size, std::vector<Residue>(size));
    for (std::size_t from = 0; from < size; ++from) {
        for (std::size_t via = 0; via < size; ++via) {
            for (std::size_t to = 0; to < size; ++to) result[from][to] += left[from][via] * right[via][to];
        }
    }
    return result;
}

Matrix power(const Matrix& matrix, std::int64_t exponent) {
    if (exponent == 1) return matrix;
    const Matrix half = power(matrix, exponent / 2);
    const Matrix square = product(half, half);
    return exponent % 2 == 0 ? square : product(square, matrix);
}

int main() {
    std::int64_t places = 0;
    std::size_t letters = 0;
    std::size_t count = 0;
    std::cin >> places >> letters >> count;
    std::vector<std::string> words(count);
    for (std::string& word : words) std::cin >> word;
    std::vector<State> states = trie_of(words, letters);
    follow_suffix_links(states);

    // A banned state has no moves, so no closed walk visits it.
    Matrix moves(states.size(), std::vector<Residue>(states.size()));
    for (std::size_t from = 0; from < states.size(); ++from) {
        if (states[from].banned) continue;
        for (const std::size_t to : states[from].next) moves[from][to] += 1;
    }
    const Matrix walks = power(moves, places);
    Residue plates = 0;
    for (std::size_t state = 0; state < states.size(); ++state) plates += walks[state][state];
    std::cout << plates.value() << '\n';
}
