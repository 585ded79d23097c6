// Follows the chip symbolically: a wire is the set of the inputs whose XOR it carries. The points depend only on the
// par in the input, so a chip that beats the jury's is welcome.
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

// Returns the number of gates of a correct chip.
std::size_t read_chip(TokenReader& reader, std::size_t inputs, const std::vector<std::uint64_t>& rows) {
    std::vector<std::uint64_t> wires;
    for (std::size_t input = 0; input < inputs; ++input) wires.push_back(std::uint64_t{1} << input);
    const auto gates = reader.integer<std::size_t>("the number of gates", 1, {{max_gates}});
    for (std::size_t gate = 0; gate < gates; ++gate) {
        const auto read = reader.integers<std::size_t>("a wire that exists", 2, 1, wires.size());
        wires.push_back(wires[read[0] - 1] ^ wires[read[1] - 1]);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        reader.require(std::ranges::count(wires, rows[row]) > 0, "no wire carries row ", row + 1);
    }
    return gates;
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto inputs = checker.input.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        std::vector<std::uint64_t> rows(checker.input.integer<std::size_t>("m", {{min_m}}, {{max_m}}));
        const auto par = checker.input.integer<std::size_t>("p");
        for (std::uint64_t& row : rows) {
            std::string text = checker.input.word("a row", inputs);
            std::ranges::reverse(text);
            row = std::stoull(text, nullptr, 2);
        }
        checker.answer.require(read_chip(checker.answer, inputs, rows) <= par, "the jury's chip is over par");

        const std::size_t gates = read_chip(checker.output, inputs, rows);
        const std::size_t points = gates <= par ? {{points}} : {{points}} * par * par / (gates * gates);
        checker.feedback.tell_team("Your chip has ", gates, " gates, and the par is ", par, ".");
        checker.feedback.score_multiplier(static_cast<double>(points) / {{points}});
    });
}
