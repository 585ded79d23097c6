#include <cstdint>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

// Reads blocks whose XOR must be `target`, and returns their number.
std::int64_t read_blocks(TokenReader& reader, std::int64_t target) {
    const auto count = reader.integer("k", 1, 60);
    std::int64_t total = 0;
    for (std::int64_t i = 0; i < count; ++i) {
        const auto block = reader.integer("a block", 1, (std::int64_t{1} << 60) - 1);
        // Adding its lowest one to a block clears all of its ones.
        reader.require(((block + (block & -block)) & block) == 0, block, " is not a block");
        total ^= block;
    }
    reader.require(total == target, "the XOR is not ", target);
    return count;
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto target = checker.input.integer("x");
        const auto least = read_blocks(checker.answer, target);
        const auto used = read_blocks(checker.output, target);
        checker.answer.require(least <= used, "the output has fewer blocks than the answer");
        checker.feedback.score_multiplier(static_cast<double>(least) / static_cast<double>(used));
    });
}
