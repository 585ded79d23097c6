// Too slow: finds the linear recurrence of the answers, but then applies it once for each length, with vector
// instructions. O(k S^3 + nS).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "solutions/modular.hpp"

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

using Residue = xorjudge::Modular<{{modulus}}>;
using Words = std::vector<std::string>;

// The numbers of allowed plates with 0 to S places, where S is the number of states.
std::vector<Residue> first_answers(const Words& words, int letters) {
    Words states = {""};
    for (const std::string& word : words) {
        for (std::size_t length = 1; length < word.size(); ++length) states.push_back(word.substr(0, length));
    }
    std::vector<std::pair<std::size_t, std::size_t>> moves;
    for (std::size_t from = 0; from < states.size(); ++from) {
        for (char letter = 'a'; letter < 'a' + letters; ++letter) {
            std::string text = states[from] + letter;
            if (std::ranges::any_of(words, [&](const std::string& word) { return text.ends_with(word); })) continue;
            while (std::ranges::count(states, text) == 0) text.erase(0, 1);
            moves.emplace_back(from, std::ranges::find(states, text) - states.begin());
        }
    }
    std::vector<Residue> answers(states.size() + 1);
    for (std::size_t start = 0; start < states.size(); ++start) {
        std::vector<Residue> walks(states.size());
        walks[start] = 1;
        for (Residue& answer : answers) {
            answer += walks[start];
            std::vector<Residue> longer(states.size());
            for (const auto& [from, to] : moves) longer[to] += walks[from];
            walks = longer;
        }
    }
    return answers;
}

std::uint32_t dot(const std::vector<std::uint32_t>& factors, const std::uint32_t* terms) {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    for (std::size_t place = 0; place < factors.size(); ++place) {
        const std::uint64_t product = std::uint64_t{factors[place]} * terms[place];
        low += product & UINT32_MAX;
        high += product >> 32;
    }
    return Residue((high % {{modulus}} << 32) + low).value();
}

int main() {
    std::size_t places = 0;
    int letters = 0;
    std::size_t count = 0;
    std::cin >> places >> letters >> count;
    Words words(count);
    for (std::string& word : words) std::cin >> word;
    const std::vector<Residue> answers = first_answers(words, letters);

    std::vector<std::uint32_t> factors;
    std::vector<std::uint32_t> terms;
    for (std::size_t length = 1; length < answers.size(); ++length) {
        factors.insert(factors.begin(), ((answers[length] - dot(factors, terms.data())) / length).value());
        terms.push_back(answers[length].value());
    }
    for (std::size_t length = answers.size(); length <= places; ++length) {
        if (terms.size() == 4096) terms.erase(terms.begin(), terms.end() - factors.size());
        terms.push_back(dot(factors, &terms[terms.size() - factors.size()]));
    }
    std::cout << (places < answers.size() ? answers[places].value() : terms.back()) << '\n';
}
