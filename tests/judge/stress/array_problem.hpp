// The problem that the stress and explain tests use: read n and then n positive values, and print their XOR.
#pragma once

#include "tests/support/system.hpp"

namespace xorjudge::testing {

// `change` runs on the values `a` and their XOR `x`, which is then printed.
inline std::string array_solution(const std::string& change = {}) {
    return c_program(R"(int n; long x = 0; scanf("%d", &n);
        for (int i = 0; i < n; ++i) { scanf("%ld", a + i); x ^= a[i]; }
        )" + change + R"(
        printf("%ld\n", x);)",
                     "long a[300000];");
}

// A change that random values do not catch: it needs 20 values that all have bit 8 set.
constexpr const char* wrong_if_a_bit_is_always_set =
    "long all = 256; for (int i = 0; i < n; ++i) all &= a[i]; x += n >= 20 && all;";

// Takes a seed, and then perhaps a size.
inline std::string array_generator() {
    return c_program(R"(srandom(atoi(argv[1])); int n = argc > 2 ? atoi(argv[2]) : 5 + random() % 20;
        printf("%d\n", n);
        for (int i = 1; i <= n; ++i) printf("%ld%c", 1 + random() % 1000, i < n ? ' ' : '\n');)");
}

inline std::string array_validator() {
    return c_program(R"(int n; long value; char after;
        if (scanf("%d%c", &n, &after) != 2 || n < 1 || after != '\n') return 43;
        while (n--) if (scanf("%ld%c", &value, &after) != 2 || value < 1 || after != (n ? ' ' : '\n')) return 43;
        return getchar() == EOF ? 42 : 43;)");
}

class ArrayProblemTest : public JudgeTest {
protected:
    // With one generated case of `size` values, and any other files.
    void array_problem(int size, FileTexts texts = {},
                       const std::string& settings = "limits: {time_limit: 1}\n") const {
        texts.insert({{"generators/generators.yaml",
                       "data: {secret: {data: [{a: 'gen.c {seed} " + std::to_string(size) + "'}]}}\n"},
                      {"generators/gen.c", array_generator()},
                      {"input_validators/validate.c", array_validator()},
                      {"submissions/accepted/a.c", array_solution()}});
        write_problem(texts, settings);
    }
};

}  // namespace xorjudge::testing
