// Runs the steps on sets: each register is the set of starting words whose XOR it holds. That decides every input at
// once. Any program within the bound is as good as the jury's, so the answer file is not read.
#include <bitset>
#include <string>
#include <vector>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

constexpr std::size_t most_registers = {{max_n}};
using WordSet = std::bitset<most_registers + 1>;

std::string describe(const WordSet& words) {
    if (words.none()) return "0";
    constexpr std::size_t most_shown = 5;
    std::string text;
    for (std::size_t word = 1, shown = 0; word < words.size() && shown < most_shown; ++word) {
        if (words[word]) text += concat(shown++ == 0 ? "word " : " XOR word ", word);
    }
    return words.count() > most_shown ? text + " XOR ..." : text;
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto count = checker.input.integer<std::size_t>("n", 1, most_registers);
        const auto sources = checker.input.integers<std::size_t>("a register", count, 1, count);

        std::vector<WordSet> registers(count + 1);
        for (std::size_t place = 1; place <= count; ++place) registers[place].set(place);
        const std::size_t most_steps = {{steps_per_register}} * (count - 1);
        const auto steps = checker.output.integer<std::size_t>("the number of steps", 0, most_steps);
        for (std::size_t step = 0; step < steps; ++step) {
            const auto target = checker.output.integer<std::size_t>("x", 1, count);
            const auto other = checker.output.integer<std::size_t>("y", 1, count);
            registers[target] ^= registers[other];
        }
        for (std::size_t place = 1; place <= count; ++place) {
            const std::size_t wanted = sources[place - 1];
            if (registers[place] == WordSet().set(wanted)) continue;
            throw Rejection(concat("register ", place, " ends with ", describe(registers[place]), ", not word ", wanted,
                                   " (word i is what register i held at the start)"));
        }
    });
}
