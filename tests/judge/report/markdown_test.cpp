#include "report/markdown.hpp"

#include <gmock/gmock.h>

#include "formats/package.hpp"
#include "tests/support/statements.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

TEST(Maths, ReadsAsUnicode) {
    EXPECT_EQ(report::maths_text(R"(1 \le a_i < 2^{ 30 })"), "1 ≤ aᵢ < 2³⁰");
    EXPECT_EQ(report::maths_text(R"(a_{i+1} \oplus b_q \mathbin{\&} 2^{2^k})"), "aᵢ₊₁ ⊕ b_q & 2^(2ᵏ)");
    EXPECT_EQ(report::maths_text(R"(\lfloor \frac{n + 1}{2k} \rfloor \bmod \binom{n}{2})"),
              "⌊(n + 1)/(2k)⌋ mod C(n, 2)");
    EXPECT_EQ(report::maths_text(R"(\begin{array}{ll}a&=\rho\\b&=1\end{array}\tag{2})"), "a =ρ; b =1  (2)");
    EXPECT_EQ(report::maths_text(R"(\unknown{x} ^)"), R"(\unknown{x})");
    EXPECT_EQ(report::maths_text(std::string(100'000, '{') + "x").back(), 'x');
}

TEST(Markdown, IsWrappedAndSetForATerminal) {
    EXPECT_EQ(
        report::markdown_text(
            "# Title\n\nOne two three four five six seven eight nine $x_1$.\n\n- a\n- `b`\n\n| k | value "
            "|\n|---|---|\n| $10^5$ | c |\n",
            {.width = 40}),
        "Title\n\nOne two three four five six seven eight\nnine x₁.\n\n  • a\n  • `b`\n\n  k     value\n  10⁵   c\n");
}

TEST(Markdown, CannotSteerATerminalOrAPage) {
    const std::string text = "\x1b[2J `\x1b` $\x1b$ <script>x</script> [a](\x1b)\n\n    \x1b\n";
    EXPECT_EQ(report::markdown_text(text, {}).find('\x1b'), std::string::npos);
    EXPECT_EQ(report::markdown_html(text).find("<script"), std::string::npos);
}

TEST(StatementText, HasItsConstantsAndSamplesHoweverItWasSaved) {
    const auto read = [](const std::string& mark, const std::string& end) {
        const TestFolder files;
        StatementReader reader;
        const Problem problem = formats::read_package(files.write_package(
            "constants: {n: 5}\n",
            {{"statement/problem.en.md", mark + "Up to {{n}}." + end + end + "{{nextsample}}" + end + "Why."},
             {"solution/hints.en.md", mark + "## Hint 1" + end + "a" + end + "## Hint 2" + end + "b"},
             {"data/sample/1.in", "```\n"},
             {"data/sample/1.ans", "x\n"},
             {"data/sample/2.in", "y\n"},
             {"data/sample/2.ans", "z\n"},
             {"data/secret/1.in", "hidden\n"},
             {"data/secret/1.ans", "hidden\n"}}));
        return report::markdown_text(reader.markdown(problem), {}) +
               join(statement::read_hints(reader.engine, problem), "|");
    };
    EXPECT_THAT(
        read("", "\n"),
        ::testing::EndsWith(
            "Up to 5.\n\nInput 1\n    ```\n\nOutput 1\n    x\n\nWhy.\n\nInput 2\n    y\n\nOutput 2\n    z\na\n|b\n\n"));
    EXPECT_EQ(read(std::string(byte_order_mark), "\r\n"), read("", "\n"));
    EXPECT_EQ(read("", "\r"), read("", "\n"));
}

TEST(Markdown, AnEscapedPipeInCodeIsAPipeOnlyInATable) {
    using ::testing::HasSubstr;
    const std::string markdown = "| Name | Code |\n|---|---|\n| OR | `a \\| b` |\n\n`grep 'c\\|d'`\n";
    for (const std::string& shown : {report::markdown_text(markdown, {}), report::markdown_html(markdown)}) {
        EXPECT_THAT(shown, HasSubstr("a | b"));
        EXPECT_THAT(shown, HasSubstr("c\\|d"));
    }
}

}  // namespace
}  // namespace xorjudge::testing
