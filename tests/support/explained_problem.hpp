// A problem whose failures a contest's server can explain: read n and then n positive values, and print their XOR.
#pragma once

#include "tests/judge/stress/array_problem.hpp"

namespace xorjudge::testing {

// For ServerTest::write_contest(). The sample has no repeated value. `commands` are more lines of generators.yaml.
inline FileTexts explained_problem(const std::string& commands = {}) {
    return {{"data/sample/1.in", "2\n1 2\n"},
            {"data/sample/1.ans", "3\n"},
            {"data/secret/SECRETNAME.in", "3\n7654321 900 900\n"},
            {"data/secret/SECRETNAME.ans", "7654321\n"},
            {"generators/generators.yaml",
             "data:\n  secret:\n    data:\n      - SECRETNAME-large: gen.c {seed} 123457\n" + commands},
            {"generators/gen.c", array_generator()},
            {"input_validators/validate.c", array_validator()},
            {"submissions/accepted/a.c", array_solution() + "// JURY CODE\n"}};
}

// It is wrong where a value is at least `threshold`, so its smallest counterexample has only that value.
inline std::string wrong_from(int threshold) {
    return array_solution("int big = 0; for (int i = 0; i < n; ++i) big |= a[i] >= " + std::to_string(threshold) +
                          "; x += big;");
}

}  // namespace xorjudge::testing
