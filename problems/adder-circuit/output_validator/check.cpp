// Runs the program on every carry chain, for a counterexample that is easy to read, and then on decision diagrams,
// which decide all pairs at once. Any program within the length is as good as the jury's, so the answer is not read.
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/checker.hpp"
#include "solutions/decision_diagrams.hpp"

using namespace xorjudge::setter;
using xorjudge::DecisionDiagrams;
using xorjudge::Gate;

constexpr std::size_t last_register = {{max_register}};

struct Instruction {
    std::optional<Gate> gate;  // None for a shift.
    bool shifts_up;
    std::size_t target;
    std::size_t left;
    std::size_t right;  // A register, or the distance of a shift.
};
using Program = std::vector<Instruction>;

Program read_program(TokenReader& output, std::size_t most_instructions) {
    Program program;
    while (!output.at_end()) {
        const std::string name = output.one_of("an instruction", {"AND", "OR", "XOR", "SHL", "SHR"});
        output.require(program.size() < most_instructions, "more than ", most_instructions, " instructions");
        std::optional<Gate> gate;
        if (name == "AND") gate = Gate::and_gate;
        if (name == "OR") gate = Gate::or_gate;
        if (name == "XOR") gate = Gate::xor_gate;
        const auto target = output.integer<std::size_t>("register d", 0, last_register);
        const auto left = output.integer<std::size_t>("register x", 0, last_register);
        const auto right = gate ? output.integer<std::size_t>("register y", 0, last_register)
                                : output.integer<std::size_t>("the shift k", 0, {{max_shift}});
        program.push_back({gate, name == "SHL", target, left, right});
    }
    return program;
}

std::uint64_t low_ones(std::size_t count) {
    return UINT64_MAX >> (64 - count);
}

std::uint64_t run_on_numbers(const Program& program, std::size_t width, std::uint64_t a, std::uint64_t b) {
    std::uint64_t registers[last_register + 1] = {a, b};
    for (const Instruction& step : program) {
        const std::uint64_t word = registers[step.left];
        std::uint64_t& target = registers[step.target];
        if (!step.gate) {
            target = step.shifts_up ? word << step.right & low_ones(width) : word >> step.right;
        } else if (*step.gate == Gate::and_gate) {
            target = word & registers[step.right];
        } else {
            target = *step.gate == Gate::or_gate ? word | registers[step.right] : word ^ registers[step.right];
        }
    }
    return registers[0];
}

std::string hexadecimal(std::uint64_t value) {
    std::string digits;
    for (; value != 0 || digits.empty(); value /= 16) digits.insert(digits.begin(), "0123456789abcdef"[value % 16]);
    return "0x" + digits;
}

template <class... Parts>
void try_pair(const Program& program, std::size_t width, std::uint64_t a, std::uint64_t b, const Parts&... origin) {
    const std::uint64_t found = run_on_numbers(program, width, a, b);
    const std::uint64_t sum = (a + b) & low_ones(width);
    if (found == sum) return;
    throw Rejection(concat("for a = ", hexadecimal(a), " and b = ", hexadecimal(b), " the program gives ",
                           hexadecimal(found), ", not ", hexadecimal(sum), " (", origin..., ")"));
}

// Shortest first, so that the message shows how far the program can carry.
void try_carry_chains(const Program& program, std::size_t width) {
    for (std::size_t length = 1; length <= width; ++length) {
        for (std::size_t start = 0; start + length <= width; ++start) {
            const std::uint64_t ones = low_ones(length) << start;
            const std::uint64_t lowest = std::uint64_t{1} << start;
            for (const auto& [a, b] : {std::pair{ones, lowest}, std::pair{lowest, ones}}) {
                try_pair(program, width, a, b, "a carry chain of length ", length, " from bit ", start);
            }
        }
    }
}

using SymbolicWord = std::vector<DecisionDiagrams::Node>;

SymbolicWord run_on_diagrams(const Program& program, DecisionDiagrams& diagrams, const SymbolicWord& a,
                             const SymbolicWord& b) {
    const std::size_t width = a.size();
    const SymbolicWord zeros(width, DecisionDiagrams::zero);
    std::vector<SymbolicWord> registers(last_register + 1, zeros);
    registers[0] = a;
    registers[1] = b;
    for (const auto& [gate, shifts_up, target, left, right] : program) {
        SymbolicWord result = zeros;
        for (std::size_t bit = 0; bit < width; ++bit) {
            if (gate) {
                result[bit] = diagrams.combine(*gate, registers[left][bit], registers[right][bit]);
            } else if (shifts_up ? bit >= right : bit + right < width) {
                result[bit] = registers[left][shifts_up ? bit - right : bit + right];
            }
        }
        registers[target] = std::move(result);
    }
    return registers[0];
}

// The values of a_0, b_0, a_1, b_1, ... for which the program is wrong, if there are any.
std::optional<std::vector<bool>> find_wrong_input(const Program& program, std::size_t width,
                                                  DecisionDiagrams& diagrams) {
    SymbolicWord a;
    SymbolicWord b;
    for (std::size_t bit = 0; bit < width; ++bit) {
        a.push_back(diagrams.variable(2 * bit));
        b.push_back(diagrams.variable(2 * bit + 1));
    }
    const SymbolicWord found = run_on_diagrams(program, diagrams, a, b);
    DecisionDiagrams::Node carry = DecisionDiagrams::zero;
    for (std::size_t bit = 0; bit < width; ++bit) {
        const auto differ = diagrams.combine(Gate::xor_gate, a[bit], b[bit]);
        const auto sum = diagrams.combine(Gate::xor_gate, differ, carry);
        if (found[bit] != sum) return diagrams.first_solution(diagrams.combine(Gate::xor_gate, found[bit], sum));
        const auto generated = diagrams.combine(Gate::and_gate, a[bit], b[bit]);
        carry = diagrams.combine(Gate::or_gate, generated, diagrams.combine(Gate::and_gate, differ, carry));
    }
    return std::nullopt;
}

// Returns the number of pairs of nodes that the proof took.
std::size_t prove(const Program& program, std::size_t width) {
    constexpr std::size_t most_pairs = {{max_pairs}};
    DecisionDiagrams diagrams(2 * width, most_pairs);
    std::optional<std::vector<bool>> wrong;
    try {
        wrong = find_wrong_input(program, width, diagrams);
    } catch (const DecisionDiagrams::TooMuchWork&) {
        throw Rejection(concat("the program is too tangled to prove within ", most_pairs, " pairs of nodes"));
    }
    if (!wrong) return diagrams.pairs_combined();
    std::uint64_t words[2] = {};
    for (std::size_t index = 0; index < wrong->size(); ++index) {
        if ((*wrong)[index]) words[index % 2] |= std::uint64_t{1} << (index / 2);
    }
    try_pair(program, width, words[0], words[1], "found by the proof");
    throw Fault("the proof's counterexample is added correctly");
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto width = checker.input.integer<std::size_t>("w", 1, {{max_width}});
        const auto most_instructions = checker.input.integer<std::size_t>("L", 1, {{length_1}});
        const Program program = read_program(checker.output, most_instructions);
        try_carry_chains(program, width);
        const std::size_t pairs = prove(program, width);
        checker.feedback.tell_judge(program.size(), " instructions, proved with ", pairs, " pairs of nodes");
    });
}
