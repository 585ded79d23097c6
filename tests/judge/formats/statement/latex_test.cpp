// Statements between LaTeX and Markdown.
#include "formats/statement/latex.hpp"
#include <gmock/gmock.h>

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;

TEST(Latex, IsReadWithItsWordsListsAndFormulasAndWithoutItsLayout) {
    const std::string text = formats::markdown_from_latex(R"(\problemname{Hidden}\illustration{0.3}{hidden.png}{Hidden}
Find \emph{all} $a_i \oplus b$, 50\% of them. % hidden
\section*{Input}
\begin{itemize}
  \item \texttt{x\_y}
  \item \(n\)
\end{itemize})");
    EXPECT_THAT(text, HasSubstr(R"(Find *all* $a_i \oplus b$, 50\% of them.)"));
    EXPECT_THAT(text, HasSubstr("## Input\n"));
    EXPECT_THAT(text, ::testing::ContainsRegex("- +`x_y`\n- +\\$n\\$"));
    EXPECT_THAT(text, ::testing::Not(HasSubstr("idden")));
}

TEST(Latex, IsReadWithoutItsComments) {
    EXPECT_EQ(formats::markdown_from_latex(R"(a\iffalse x $\iff$ \ifx ab \else y \fi z\else{}b\fi)"), "ab");
    EXPECT_EQ(formats::markdown_from_latex("$a % x $\n+ b$ c%x\nd % x\n\ne"), "$a + b$ cd \n\ne");
    EXPECT_EQ(formats::markdown_from_latex("\\dots%x\na\\begin{comment}x\\end{comment}"), "…\na");
    EXPECT_EQ(formats::markdown_from_latex(R"(\verb|%\iffalse| \href{a%20b}{c} \let\ifa\iffalse d)"),
              R"(`%\iffalse` c  d)");
}

TEST(Latex, NestedWithoutEndIsCutOff) {
    std::string deep = "start";
    for (int i = 0; i < 10'000; ++i) deep += "\\emph{";
    EXPECT_LT(formats::markdown_from_latex(deep).size(), 200U);
}

TEST(Latex, IsWrittenWithTextAsTextAndFormulasWhole) {
    const std::string text =
        formats::latex_from_markdown("5% of `a_b` & $a_b^2$ \\\\input{x}\n\n## Input\n", "C# & co");
    EXPECT_THAT(text, HasSubstr(R"(\problemname{C\# \& co})"));
    EXPECT_THAT(text, HasSubstr(R"(5\% of \texttt{a\_b} \& $a_b^2$ \textbackslash{}input\{x\})"));
    EXPECT_THAT(text, HasSubstr(R"(\section*{Input})"));
}

}  // namespace
}  // namespace xorjudge::testing
