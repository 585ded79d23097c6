// How samples and tables are placed on paper.
#include "booklet/samples.hpp"

#include <gmock/gmock.h>

#include "booklet/tables.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::string laid_out_sample(const std::string& input, const std::string& output = "1\n") {
    return booklet::lay_out_samples(R"(<div class="sample"><div class="sample-input"><h4>Input</h4><pre>)" + input +
                                    R"(</pre></div><div class="sample-output"><h4>Output</h4><pre>)" + output +
                                    "</pre></div></div><pre>code</pre>");
}

std::string times_over(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

TEST(BookletSamples, AreSideBySideOnlyIfBothHalvesFit) {
    const auto side_by_side = StartsWith(R"(<div class="sample side-by-side">)");
    EXPECT_THAT(laid_out_sample(times_over("x", 41)), side_by_side);
    EXPECT_THAT(laid_out_sample(times_over("&lt;", 41)), side_by_side);
    EXPECT_THAT(laid_out_sample(times_over("x", 42)), Not(side_by_side));
    EXPECT_THAT(laid_out_sample("1", times_over("字", 21)), Not(side_by_side));
}

TEST(BookletSamples, KeepEmptyLinesAndLeaveOtherCodeAlone) {
    const std::string html = laid_out_sample("a\n\n b\n");
    EXPECT_THAT(html, HasSubstr("<pre><span class=\"line\">a\n</span><span class=\"line\">\n</span>"
                                "<span class=\"line\"> b\n</span></pre>"));
    EXPECT_THAT(html, ::testing::EndsWith("</pre></div></div><pre>code</pre>"));
}

TEST(BookletSamples, MarkWrappedLinesAndSayHowManyLinesAreLeftOut) {
    EXPECT_THAT(laid_out_sample(times_over("x", 86)), HasSubstr("line wrapped"));
    EXPECT_THAT(laid_out_sample(times_over("x\n", 1000)), Not(HasSubstr("placeholder")));
    const std::string html = laid_out_sample(times_over("x\n", 1000) + "CUT\nCUT\n");
    EXPECT_THAT(html, StartsWith(R"(<div class="sample side-by-side long">)"));
    EXPECT_THAT(html, HasSubstr("and 2 more lines"));
    EXPECT_THAT(html, Not(HasSubstr("CUT")));
}

TEST(BookletTables, AreWideOnlyIfTheirWordsCannotFitSideBySide) {
    const auto table = [](const std::string& cell, int columns) {
        return "<table>" + times_over("<tr>" + times_over("<td>" + cell + "</td>", columns) + "</tr>", 3) + "</table>";
    };
    const std::string fitting = table(times_over("some words ", 40), 4) + table("1000000000", 6);
    EXPECT_EQ(booklet::mark_wide_tables(fitting), fitting);
    EXPECT_THAT(booklet::mark_wide_tables(fitting + table("1000000000", 7)),
                StartsWith(fitting + "<table class=\"wide\">"));
}

}  // namespace
}  // namespace xorjudge::testing
