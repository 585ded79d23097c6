#include "report/style.hpp"

#include <gtest/gtest.h>

namespace xorjudge::testing {
namespace {

TEST(Style, ARowThatIsSqueezedNeverHidesAFailure) {
    std::vector<std::optional<Verdict>> verdicts(1000, Verdict::AC);
    verdicts[317] = Verdict::TLE;
    verdicts[999].reset();
    EXPECT_EQ(report::Style().verdict_row(verdicts, 10), "✓✓✓T✓✓✓✓✓·");
    EXPECT_EQ(report::Style().verdict_row(std::span(verdicts).subspan(316, 3), 10), "✓T✓");
}

TEST(Style, TextIsFittedByCharactersNotBytes) {
    EXPECT_EQ(fit_to_width("Σa", 4), "Σa  ");
    EXPECT_EQ(fit_to_width("ΣΣΣΣΣ", 4), "ΣΣΣ…");
}

TEST(Style, ADiagnosticReadsAsACompilersDoes) {
    EXPECT_EQ(report::Style().diagnostics({{Severity::warning, {"a\x1b.yaml", 3}, "one\ntwo"}}),
              "a\\x1b.yaml:3: warning: one\n    two\n");
}

}  // namespace
}  // namespace xorjudge::testing
