// The Gray and Hamming codes against their textbook constructions, and decision diagrams against truth tables.
#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <optional>
#include <vector>

#include "generators/random.hpp"
#include "solutions/decision_diagrams.hpp"
#include "solutions/gray_code.hpp"
#include "solutions/hamming_code.hpp"

namespace xorjudge {
namespace {

std::vector<bool> hamming_word_by_parities(const std::vector<bool>& message) {
    std::vector<bool> word(hamming_length(message.size()));
    for (std::size_t place = 1, next = 0; next < message.size(); ++place) {
        if (std::has_single_bit(place)) continue;
        if (!message[next++]) continue;
        word.at(place - 1) = true;
        for (std::size_t check = 1; check < place; check *= 2) {
            if ((place & check) != 0) word[check - 1].flip();
        }
    }
    return word;
}

// A truth table of six variables is a word. Variable 0 is the highest bit of a row, so rows are in lexicographic order.
constexpr std::size_t truth_table_variables = 6;

std::vector<bool> truth_table_row(int row) {
    std::vector<bool> values;
    for (std::size_t bit = truth_table_variables; bit-- > 0;) values.push_back((row >> bit & 1) != 0);
    return values;
}

std::uint64_t truth_table_of_variable(std::size_t variable) {
    std::uint64_t table = 0;
    for (int row = 0; row < 64; ++row) table |= std::uint64_t{truth_table_row(row)[variable]} << row;
    return table;
}

TEST(GrayCode, AgreesWithReflectingTheList) {
    std::vector<std::uint64_t> words{0};
    for (std::uint64_t bit = 1; bit < 1024; bit *= 2) {
        for (std::size_t place = words.size(); place-- > 0;) words.push_back(words[place] | bit);
    }
    for (std::uint64_t position = 0; position < words.size(); ++position) {
        ASSERT_EQ(gray_encode(position), words[position]);
        ASSERT_EQ(gray_decode(words[position]), position);
    }
}

TEST(GrayCode, ChangesOneBitAStepAndDecodesAtEveryMagnitude) {
    setter::Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const auto position = round == 0 ? UINT64_MAX : random.any_magnitude<std::uint64_t>(0, UINT64_MAX);
        ASSERT_EQ(gray_decode(gray_encode(position)), position);
        ASSERT_EQ(std::popcount(gray_encode(position) ^ gray_encode(position + 1)), 1);
    }
}

TEST(HammingCode, IsAsShortAsCanNameEveryFlip) {
    for (std::size_t bits = 0; bits < 600; ++bits) {
        std::size_t length = bits;
        while (std::size_t{1} << (length - bits) <= length) ++length;
        ASSERT_EQ(hamming_length(bits), length);
    }
}

TEST(HammingCode, AgreesWithOneParityACheckBitAndSurvivesEveryFlip) {
    setter::Random random(2);
    for (std::size_t round = 0; round < 260; ++round) {
        std::vector<bool> message(round / 4);
        for (auto&& bit : message) bit = random.chance(1, 2);
        std::vector<bool> word = hamming_encode(message);
        ASSERT_EQ(word, hamming_word_by_parities(message));
        ASSERT_EQ(hamming_syndrome(word), 0U);
        ASSERT_EQ(hamming_decode(word), message);
        for (std::size_t place = 1; place <= word.size(); ++place) {
            word[place - 1].flip();
            ASSERT_EQ(hamming_syndrome(word), place);
            ASSERT_EQ(hamming_decode(word), message);
            word[place - 1].flip();
        }
    }
}

TEST(DecisionDiagrams, GiveOneNodeToEachTruthTableAndFindItsFirstTrueRow) {
    setter::Random random(3);
    DecisionDiagrams diagrams(truth_table_variables, 1'000'000);
    std::vector<std::uint64_t> tables{0, UINT64_MAX};
    std::map<std::uint64_t, DecisionDiagrams::Node> nodes{{0, DecisionDiagrams::zero},
                                                          {UINT64_MAX, DecisionDiagrams::one}};
    for (std::size_t variable = 0; variable < truth_table_variables; ++variable) {
        tables.push_back(truth_table_of_variable(variable));
        nodes[tables.back()] = diagrams.variable(variable);
    }
    for (int round = 0; round < 1000; ++round) {
        const std::uint64_t left = random.pick(tables);
        const std::uint64_t right = random.pick(tables);
        const auto [gate, table] = random.pick(std::vector<std::pair<Gate, std::uint64_t>>{
            {Gate::and_gate, left & right}, {Gate::or_gate, left | right}, {Gate::xor_gate, left ^ right}});
        const DecisionDiagrams::Node node = diagrams.combine(gate, nodes[left], nodes[right]);
        if (nodes.try_emplace(table, node).second) tables.push_back(table);
        ASSERT_EQ(node, nodes[table]);
        const auto first = table == 0 ? std::nullopt : std::optional(truth_table_row(std::countr_zero(table)));
        ASSERT_EQ(diagrams.first_solution(node), first);
    }
    std::map<DecisionDiagrams::Node, int> uses;
    for (const auto& [table, node] : nodes) ASSERT_EQ(++uses[node], 1) << table;
}

TEST(DecisionDiagrams, StopAtTheirBoundButStillGiveWhatTheyKnow) {
    DecisionDiagrams diagrams(2, 1);
    const DecisionDiagrams::Node first = diagrams.variable(0);
    const DecisionDiagrams::Node second = diagrams.variable(1);
    const DecisionDiagrams::Node both = diagrams.combine(Gate::and_gate, first, second);
    EXPECT_THROW(diagrams.combine(Gate::or_gate, first, second), DecisionDiagrams::TooMuchWork);
    EXPECT_EQ(diagrams.combine(Gate::and_gate, second, first), both);
    EXPECT_EQ(diagrams.pairs_combined(), 1U);
}

}  // namespace
}  // namespace xorjudge
