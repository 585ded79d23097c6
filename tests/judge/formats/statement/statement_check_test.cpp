// Mistakes in statements.
#include <fmt/core.h>
#include "formats/statement/statement.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::StartsWith;

class StatementCheck : public PackageReaderTest {
protected:
    Strings diagnostics_for(FileTexts texts) {
        texts.insert({{"statement/tower.png", ""}, {"data/secret/1.in", ""}, {"data/secret/1.ans", ""}});
        if (has_sample) texts.insert({{"data/sample/1.in", ""}, {"data/sample/1.ans", ""}});
        files.write_package("constants: {max_x: {value: 1000, tex: '10^3'}}\n", texts);
        Strings lines;
        for (const auto& [severity, position, message] : formats::check_statements(open())) {
            lines.push_back(fmt::format("{} {}:{} {}", to_string(severity), position.file.filename().string(),
                                        position.line, message));
        }
        return lines;
    }

    bool has_sample = true;
};

TEST_F(StatementCheck, FindsUnknownConstantsAndMissingFiguresInMarkdown) {
    EXPECT_THAT(
        diagnostics_for(
            {{"statement/problem.de.md",
              "${{maxx}}$\n{{max_x.txe}}\n{{limit}}\n{{nextsample}}\n{{nextsample}}\n![a][b]\n\n[b]: towr.png\n"}}),
        ElementsAre("error problem.de.md:1 there is no constant 'maxx'; did you mean 'max_x'?",
                    StartsWith("error problem.de.md:2 there is no constant 'max_x.txe'"),
                    StartsWith("warning problem.de.md:3 there is no constant 'limit'"),
                    StartsWith("error problem.de.md:5 this asks for sample 2"),
                    "error problem.de.md:8 the figure 'towr.png' is not in statement/; did you mean 'tower.png'?"));
}

TEST_F(StatementCheck, FindsThemInLatexAndInItsInputs) {
    EXPECT_THAT(diagnostics_for(
                    {{"statement/problem.en.tex", "\\constant{maxx}\n\\illustration{0.3}{gone.jpg}{A}\n\\input{more}"},
                     {"statement/more.tex", "\\includegraphics[width=3cm]{Tower}"}}),
                ElementsAre(StartsWith("error problem.en.tex:1 there is no constant 'maxx'"),
                            StartsWith("error problem.en.tex:2 the figure 'gone.jpg' is not"),
                            StartsWith("error more.tex:1 the figure 'Tower' is named 'tower.png'")));
}

TEST_F(StatementCheck, LeavesWhatIsRightAlone) {
    EXPECT_THAT(diagnostics_for(
                    {{"statement/problem.en.md",
                      "${{max_x.tex}} 2^{{k}}$ `{{word}} ![a](b.png)` ![a](./tower.png)\n\n{{nextsample}}\n"},
                     {"statement/problem.de.tex",
                      "5\\% \\constant{max_x} \\emph{{Wort}} \\includegraphics{tower} % \\includegraphics{old}\n"}}),
                IsEmpty());
}

TEST_F(StatementCheck, PassesOverCommentsAndVerbatimTextAndKeepsLineNumbers) {
    EXPECT_THAT(diagnostics_for({{"statement/problem.en.md", "<!-- {{maxx}}\n\n![a](old.png) -->\n![a](new.png)\n"}}),
                ElementsAre(StartsWith("error problem.en.md:4 the figure 'new.png'")));
    EXPECT_THAT(diagnostics_for({{"statement/problem.en.tex", R"(\verb|\includegraphics{a}| \lstinline!\input{b}!
\iffalse \fill \ifx ab \fi \input{c} \fi % \input{d}
\begin{comment} \input{e} \end{comment} \begin{Verbatim}
\input{f} \end{Verbatim} \verb*+%+ \includegraphics{new})"}}),
                ElementsAre(StartsWith("error problem.en.tex:4 the figure 'new'")));
}

TEST_F(StatementCheck, AsksForASample) {
    has_sample = false;
    EXPECT_THAT(diagnostics_for({}), ElementsAre(StartsWith("warning sample:0 the statement has no sample")));
}

}  // namespace
}  // namespace xorjudge::testing
