#include <cstdint>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto target = checker.input.integer("x");
        // The same checks run on both files. A bad answer file is a judge error, and bad output is a wrong answer.
        for (TokenReader* reader : {&checker.answer, &checker.output}) {
            const auto parts = reader->integers("a part", 2, 1, (std::int64_t{1} << 62) - 1);
            reader->require((parts[0] ^ parts[1]) == target, "the XOR is not ", target);
        }
    });
}
