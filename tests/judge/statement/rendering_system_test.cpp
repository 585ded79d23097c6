// Statements through pandoc, KaTeX and poppler.
#include <fmt/core.h>

#include "statement/export.hpp"
#include "tests/support/packages.hpp"
#include "tests/support/statements.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// poppler repairs the missing table of offsets.
constexpr const char* one_page_pdf = R"(%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 20]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 37>> stream
BT /F 10 Tf 5 5 Td (Add them) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
)";

class StatementRendering : public JudgeTest {
protected:
    // The package has two samples, and only the statements in `texts`.
    Problem write(FileTexts texts) {
        const bool has_markdown = texts.contains("statement/problem.en.md");
        texts.insert({{"statement/tower.png", "PNG"},
                      {"data/sample/1.in", "first\n"},
                      {"data/sample/1.ans", "1\n"},
                      {"data/sample/2.in", "second\n"},
                      {"data/sample/2.ans", "2\n"},
                      {"data/secret/1.in", "SECRET\n"},
                      {"data/secret/1.ans", "SECRET\n"}});
        files.write_package("limits: {time_limit: 1}\nconstants: {k: 12, max_x: {value: 1000, tex: '10^3'}}\n", texts);
        if (!has_markdown) fs::remove(files / "problem/statement/problem.en.md");
        return formats::read_package(files / "problem");
    }

    statement::Rendering render(const Problem& problem) {
        return statement::render_statement(reader.engine, problem, problem.statements.at(0));
    }

    Strings mistakes(const Problem& problem) {
        Strings lines;
        for (const auto& [severity, position, message] : statement::check_statements(reader.engine, problem))
            lines.push_back(fmt::format("{} {}:{} {}", to_string(severity), position.file.filename().string(),
                                        position.line, message));
        return lines;
    }

    FileTexts exported(Problem problem, const formats::ExportTarget& target) {
        const auto write_statement = [&](const Problem& adapted, formats::ExportedPackage& package) {
            statement::export_documents(reader.engine, adapted, package);
        };
        const formats::JuryJudgements judgements(problem.jury_solutions.size());
        FileTexts written;
        const auto package = formats::write_package(std::move(problem), judgements, target, write_statement);
        for (const File& file : package.files) written[file.name] = file.content.text();
        notes = join(package.notes, "\n");
        return written;
    }

    StatementReader reader;
    std::string notes;  // of the last export
};

TEST_F(StatementRendering, LatexKeepsItsMacrosFiguresTablesFootnotesAndSamples) {
    const statement::Rendering text = render(write(
        {{"statement/problem.en.tex", R"(\problemname{Towers}
\input{macros} % SECRET
\illustration{0.4}{tower}{A photo}
Up to \maxn, $n \le \maxn \le \constant{max_x.tex} < 2^\constant{k}$ % SECRET
and \pair{a}{b}.\footnote{50\% of them.} See Figure~\ref{f}.
\iffalse SECRET \ifx ab \fi SECRET \else Shown. \fi
\begin{solution} SECRET \end{solution}
\begin{figure}[h]\centering\includegraphics[width=0.5\textwidth]{drawing}\caption{The first.}\label{f}\end{figure}
\begin{Input}\begin{itemize}\item[(a)] \texttt{x--y} \verb|%|\end{itemize}\end{Input}
\nextsample
\begin{tabular}{|r|p{2cm}|}\hline $1$ & one \\ \hline\end{tabular})"},
         {"statement/macros.tex", "\\newcommand{\\maxn}{1}\\renewcommand{\\maxn}{500}\r\n\\def\\pair#1#2{(#1, #2)}"},
         {"statement/drawing.pdf", one_page_pdf}}));
    EXPECT_THAT(text.warnings, IsEmpty());
    for (const char* part :
         {"Up to 500, <x-equation>n \\le 500", "10^3 &lt; 2^{12}", "(a, b).<sup>1</sup> See Figure\u00a01. Shown.",
          "<figure class=\"illustration tenths-4\">", "<img src=\"drawing.pdf.png\" alt=\"\" width=\"50%\">",
          "Figure 1: The first.", "<h2>Input</h2>", "(a) <code>x--y</code> <code>%</code>",
          "<td align=\"left\">one</td>", "<sup>1</sup> 50% of them."})
        EXPECT_THAT(text.html, HasSubstr(part));
    for (const std::string& form : {text.html, text.markdown}) {
        EXPECT_THAT(form, Not(HasSubstr("SECRET")));
        EXPECT_LT(form.find("first\n"), form.find("one"));
        EXPECT_LT(form.find("one"), form.find("second\n"));
    }
    ASSERT_EQ(text.figures.size(), 2U);
    EXPECT_THAT(text.figures[1].content.text(), StartsWith("\x89PNG"));
}

TEST_F(StatementRendering, WhatCannotBeRenderedLeavesAPlaceholderAndIsNamedWithItsLine) {
    const Problem problem = write({{"statement/problem.en.tex", R"(% \unknown \includegraphics{old} \input{old}
\constant{maxx} \verb|\input{a}|
\begin{tikzpicture} \draw (0,0); \end{tikzpicture}
\unknown{kept}
$1 \le \maxm$
\input{more}
$\href{javascript:a}{b}$ \href{javascript:a}{c}

Broken } brace.

The end.)"},
                                   {"statement/more.tex", "\\includegraphics{Tower}\n\\includegraphics{gone}"}});
    EXPECT_THAT(mistakes(problem),
                ElementsAre(HasSubstr("\\href is not allowed in a formula"),
                            "error problem.en.tex:2 there is no constant 'maxx'; did you mean 'max_x'?",
                            StartsWith("warning problem.en.tex:3 a tikzpicture drawing cannot be shown"),
                            StartsWith("warning problem.en.tex:4 the command \\unknown is unknown"),
                            StartsWith("warning problem.en.tex:5 the command \\maxm in a formula is unknown"),
                            StartsWith("warning problem.en.tex:9 pandoc cannot read this paragraph"),
                            StartsWith("error more.tex:1 the figure 'Tower' is named 'tower.png'"),
                            StartsWith("error more.tex:2 the figure 'gone' is not in statement/")));
    const statement::Rendering text = render(problem);
    for (const std::string& form : {text.html, text.markdown}) {
        for (const char* part : {"not shown: a TikZ drawing", "\\unknown{kept}", "not shown: the formula 1 ≤",
                                 "not shown: the figure gone", "Broken } brace.", "The end."})
            EXPECT_THAT(form, HasSubstr(part));
    }
    EXPECT_THAT(text.html, Not(HasSubstr("href=")));
}

TEST_F(StatementRendering, NoCommandOfLatexReadsASecretOrAFileOfTheHost) {
    const statement::Rendering text = render(write({{"statement/problem.en.tex", R"(\input{../data/secret/1.in}
\verbatiminput{../data/secret/1.ans} \lstinputlisting{../data/sample/1.in}
\let\read\input \let\other\subfile \read{job.lua} \other{job.lua} \input{problem.en})"}}));
    EXPECT_THAT(text.html,
                AllOf(Not(HasSubstr("SECRET")), Not(HasSubstr("local job")), HasSubstr("<code>first</code>")));
    EXPECT_THAT(text.warnings,
                ::testing::Contains(::testing::Field(
                    &Diagnostic::message, HasSubstr("'../data/secret/1.in' is not shown, because it may be secret"))));
}

TEST_F(StatementRendering, MarkdownMayHaveHtmlAndFrontMatterButNoCommentOrScriptIsShown) {
    const statement::Rendering text = render(write({{"statement/problem.en.md", R"(---
author: SECRET
---
# Xor
A vector<int> <!-- SECRET

SECRET --> `<!-- code -->` $a<b$ x<sup>2</sup>[^1] <script>run</script>

<center><img src="tower.png" width="302" onerror="run"></center>

|a|
|-|
<!-- |SECRET| -->
|b|

[^1]: A note.
)"}}));
    EXPECT_THAT(text.warnings, IsEmpty());
    for (const char* part : {"vector&lt;int&gt;", "<code>&lt;!-- code --&gt;</code>", "x<sup>2</sup>", "&lt;script&gt;",
                             "<img src=\"tower.png\" alt=\"\" width=\"50%\">", "<td>b</td>", "A note."})
        EXPECT_THAT(text.html, HasSubstr(part));
    EXPECT_THAT(text.html + text.markdown, AllOf(Not(HasSubstr("SECRET")), Not(HasSubstr("Xor"))));
}

TEST_F(StatementRendering, AFigureThatGitLfsHasNotDownloadedIsNamed) {
    EXPECT_THAT(mistakes(write({{"statement/problem.en.md", "![a](tower.png)\n"},
                                {"statement/tower.png", "version https://git-lfs.github.com/spec/v1\n"}})),
                ElementsAre(StartsWith("warning problem.en.md:1 Git LFS has not downloaded the figure")));
}

TEST_F(StatementRendering, MistakesInMarkdownAreNamed) {
    EXPECT_THAT(
        mistakes(
            write({{"statement/problem.en.md", "${{max_x.tex}} 2^{{j}}$ `{{word}} ![a](b.png)` ![a](./tower.png)\n"},
                   {"statement/problem.de.md",
                    "${{maxx}}$\n{{limit}}\n{{nextsample}}\n{{nextsample}}\n{{nextsample}}\n![a][b]\n\n[b]: "
                    "towr.png\n"},
                   {"statement/problem.sv.md", "<!-- {{maxx}}\n\n![a](old.png) -->\n![a](new.png)\n"}})),
        ElementsAre("error problem.de.md:1 there is no constant 'maxx'; did you mean 'max_x'?",
                    StartsWith("warning problem.de.md:2 there is no constant 'limit'"),
                    StartsWith("error problem.de.md:5 this asks for sample 3"),
                    "error problem.de.md:8 the figure 'towr.png' is not in statement/; did you mean 'tower.png'?",
                    StartsWith("error problem.sv.md:4 the figure 'new.png'")));
}

TEST_F(StatementRendering, PolygonsSectionsAreJoinedInEachLanguage) {
    write_folder(files, "problem",
                 {{"problem.xml", polygon_xml(R"(<tests><test sample="true"/></tests>)")},
                  {"statement-sections/russian/legend.tex", "Дано $$$n$$$~--- <<число>>, \\t{a<<b}. \\input{tutorial}"},
                  {"statement-sections/russian/input.tex", "Строка."},
                  {"statement-sections/russian/notes.tex", "Конец."},
                  {"statement-sections/russian/tutorial.tex", "SECRET"},
                  {"statements/english/problem-properties.json",
                   R"({"legend": "Given.", "output": "Print.", "tutorial": "SECRET"})"},
                  {"files/check.c", ""},
                  {"files/gen.c", ""},
                  {"solutions/main.c", ""},
                  {"solutions/sum.c", ""},
                  {"tests/01", "first\n"},
                  {"tests/01.a", "1\n"}});
    const Json english = judge({"show", "problem", "--json"}).json();
    EXPECT_THAT(english["statement"].get<std::string>(), HasSubstr("Given.\n\n## Output\n\nPrint.\n"));
    EXPECT_EQ(english["languages"], Json({"en", "ru"}));
    const std::string russian = judge({"show", "problem", "--language", "ru"}).out;
    EXPECT_THAT(russian, AllOf(StartsWith("Ксор"), HasSubstr("Дано n\u00a0— «число», `a<<b`."),
                               HasSubstr("Входные данные"), Not(HasSubstr("SECRET"))));
    EXPECT_LT(russian.find("first"), russian.find("Конец"));
    EXPECT_THAT(judge({"show", "problem", "--language", "sv"}).err, HasSubstr("no statement in 'sv'; it has: en, ru"));
}

TEST_F(StatementRendering, AnExportOfAnotherFormatKeepsTheFiguresOfEachLanguageApart) {
    Problem problem = write({{"en/text.md", "![a](a.png)\n"},
                             {"en/a.png", "EN"},
                             {"ru/text.md", "![a](a.png)\n"},
                             {"ru/a.png", "RU"},
                             {"editorial/index.md", "Add.\n"}});
    problem.format_name = "tps";
    problem.statements = {{.language = "en", .file = "en/text.md"}, {.language = "ru", .file = "ru/text.md"}};
    problem.editorials = {{.file = "editorial/index.md"}};
    formats::ExportedPackage package;
    statement::export_documents(reader.engine, problem, package);
    FileTexts written;
    for (const File& file : package.files) written[file.name] = file.content.text();
    EXPECT_THAT(written.at("statement/problem.ru.md"), HasSubstr("(2-a.png)"));
    EXPECT_EQ(written.at("statement/a.png") + written.at("statement/2-a.png"), "ENRU");
    EXPECT_THAT(written.at("solution/solution.en.md"), StartsWith("Add."));
}

TEST_F(StatementRendering, APdfAloneIsShownAsTextAndAsPictures) {
    write({{"statement/problem.en.pdf", one_page_pdf}});
    const Json shown = judge({"show", "problem", "--web", "--json"}).json();
    EXPECT_THAT(shown["statement"].get<std::string>(), AllOf(HasSubstr("Add them"), HasSubstr("problem.en.pdf")));
    EXPECT_THAT(read_file(shown["page"].get<std::string>()), HasSubstr("<img src=\"data:image/png;base64,"));
}

TEST_F(StatementRendering, WithoutPandocTheMessageNamesItAndPlainMarkdownIsStillShown) {
    write({{"statement/problem.en.md", "Plain $x$."}, {"statement/problem.de.tex", "Text."}});
    extra_environment = {"PATH=" + files.path().string()};
    const JudgeOutput latex = judge({"show", "problem", "--language", "de"});
    EXPECT_THAT(latex.err, HasSubstr("pandoc is not installed; install the package pandoc"));
    EXPECT_THAT(latex.out, HasSubstr("first"));
    const JudgeOutput plain = judge({"show", "problem"});
    EXPECT_THAT(plain.out, HasSubstr("Plain x."));
    EXPECT_EQ(plain.err, "");
}

TEST_F(StatementRendering, AnExportHasLatexAndAPageWithoutComments) {
    const Problem problem =
        write({{"statement/problem.en.md",
                "5% of `a_b` & $a_b^2$ \\\\input{x}\r\n<!-- SECRET -->\r\n\r\n## Input\r\n![x](tower.png)\r\n"},
               {"output_validator/check.c", ""},
               {"data/sample/1.out", "shown\n"}});
    const FileTexts legacy = exported(problem, {});
    const std::string& latex = legacy.at("problem_statement/problem.en.tex");
    for (const char* part : {"\\problemname{", R"(5\% of \texttt{a\_b} \& $a_b^2$ \textbackslash input\{x\})",
                             "\\section*{Input}", "]{tower.png}", "\\begin{verbatim}\nshown\n"})
        EXPECT_THAT(latex, HasSubstr(part));
    EXPECT_EQ(legacy.at("problem_statement/tower.png"), "PNG");
    EXPECT_THAT(legacy.at("problem.html"), HasSubstr("<img src=\"data:image/png;base64,UE5H\""));
    EXPECT_THAT(latex + legacy.at("problem.html"), Not(HasSubstr("SECRET")));
    EXPECT_EQ(exported(problem, {.version = formats::IcpcVersion::v2025_09}).at("statement/problem.en.md"),
              "5% of `a_b` & $a_b^2$ \\\\input{x}\n\n## Input\n![x](tower.png)\n");
}

TEST_F(StatementRendering, AnExportHasOnlyFormulasThatLatexCanCompile) {
    const Problem problem =
        write({{"statement/problem.en.md", R"($a \lt b \in \R$ $$\begin{align} a &= b \end{align}$$)"}});
    EXPECT_THAT(exported(problem, {}).at("problem_statement/problem.en.tex"),
                HasSubstr(R"($a < b \in \mathbb{R}$ \begin{align} a &= b \end{align})"));
}

TEST_F(StatementRendering, AnExportHasEveryLanguageAndTheEditorialOrElseANote) {
    const Problem problem = write({{"statement/problem.en.md", "English.\n"},
                                   {"statement/problem.en.pdf", one_page_pdf},
                                   {"statement/problem.sv.tex", "\\problemname{Torn}\nSvenska.\n\\nextsample\n"},
                                   {"statement/problem.pt_br.tex", "\\problemname{}\nTexto.\n"},
                                   {"solution/solution.sv.md", "Svar.\n"}});
    const FileTexts current = exported(problem, {.version = formats::IcpcVersion::v2025_09});
    EXPECT_EQ(current.at("statement/problem.en.md"), "English.\n");
    EXPECT_THAT(current.at("statement/problem.sv.tex"), HasSubstr("Svenska."));
    EXPECT_EQ(current.at("solution/solution.sv.md"), "Svar.\n");
    EXPECT_THAT(current.at("problem.yaml"),
                AllOf(HasSubstr("  en: "), HasSubstr("  pt-BR: "), HasSubstr("sv: \"Torn\"")));
    EXPECT_THAT(notes,
                StartsWith("statement/problem.en.pdf is left out: the format has one statement for each language\n"));

    const FileTexts legacy = exported(problem, {});
    EXPECT_THAT(legacy.at("problem_statement/problem.sv.tex"),
                StartsWith("\\providecommand{\\nextsample}{}\n\\problemname{Torn}"));
    EXPECT_THAT(legacy.at("problem_statement/problem.pt-BR.tex"), StartsWith("\\problemname{" + problem.title + "}"));
    EXPECT_THAT(notes,
                AllOf(HasSubstr("solution/solution.sv.md is left out"), HasSubstr("only the statement in 'en'")));
}

TEST_F(StatementRendering, AnExportRenamesTheFilesWhoseNamesTheFormatDoesNotAllow) {
    const Problem problem =
        write({{"statement/problem.en.md", "![](<a b.png>) ![x](%D1%8F.png) ![y][r]\n\n[r]: ю.png\n"},
               {"statement/problem.ru.tex", "\\textbf{я} \\includegraphics[width=1cm]{я} \\input{my part}"},
               {"statement/my part.tex", "\\illustration{0.3}{a b.png}{}"},
               {"statement/a b.png", "AB"},
               {"statement/я.png", "YA"},
               {"statement/ю.png", "YU"},
               {"statement/not used.png", ""},
               {"statement/solution.en.md", "![](tower.png)\n"}});
    EXPECT_THAT(reader.markdown(problem), HasSubstr("![a b"));
    EXPECT_THAT(statement::render_statement(reader.engine, problem, problem.statements.at(1)).markdown,
                AllOf(HasSubstr("![я]("), HasSubstr("![a b.png](")));
    const FileTexts current = exported(problem, {.version = formats::IcpcVersion::v2025_09});
    EXPECT_EQ(current.at("statement/problem.en.md"), "![](a_b.png) ![x](2-__.png) ![y][r]\n\n[r]: __.png\n");
    EXPECT_EQ(current.at("statement/problem.ru.tex"),
              "\\textbf{я} \\includegraphics[width=1cm]{2-__.png} \\input{my_part.tex}");
    EXPECT_EQ(current.at("statement/my_part.tex"), "\\illustration{0.3}{a_b.png}{}");
    EXPECT_EQ(current.at("statement/a_b.png") + current.at("statement/2-__.png") + current.at("statement/__.png"),
              "ABYAYU");
    EXPECT_EQ(current.at("solution/tower.png"), "PNG");
    EXPECT_THAT(notes, StartsWith("statement/not used.png is left out: the format does not allow such a name\n"));
}

TEST_F(StatementRendering, OnlyTheTrueBranchOfAConditionalIsShown) {
    const Problem problem = write({{"statement/problem.en.tex", R"(\input{flags}
a \if0 SECRET \constant{gone} \fi b \ifnum 1=0 SECRET \else c \fi \ifnum2>1 d \else SECRET \fi
\ifjury SECRET \ifjury{SECRET}\fi SECRET \else e \fi \unless\ifodd 3 SECRET \fi
\ifdefined\other SECRET \ifx ab \fi SECRET \fi \note{SECRET} \jurytrue \note{f} $1 \if01 SECRET \fi$

\ifnum\value{page}>1 SECRET \else SECRET \fi
\ifthenelse{\boolean{x}}{SECRET}{SECRET}
\fi The end. \let\ifold\iffalse \textbf{\ifold SECRET\fi})"},
                                   {"statement/flags.tex", R"(\newif\ifjury \newcommand{\note}[1]{\ifjury #1\fi})"}});
    EXPECT_THAT(mistakes(problem), ElementsAre(StartsWith("warning problem.en.tex:6 the condition of \\ifnum"),
                                               StartsWith("warning problem.en.tex:7 the condition of \\ifthenelse"),
                                               StartsWith("warning problem.en.tex:8 this \\fi belongs to no")));
    const statement::Rendering text = render(problem);
    EXPECT_THAT(text.markdown, AllOf(StartsWith("a b c d e f"), HasSubstr("not shown"), HasSubstr("The end.")));
    EXPECT_THAT(text.markdown + text.html, Not(HasSubstr("SECRET")));
}

TEST_F(StatementRendering, TheMacrosOfALocalPackageAreLoaded) {
    const statement::Rendering text =
        render(write({{"statement/problem.en.tex", R"(\usepackage[x]{amsmath, mine} Up to \maxn\note{SECRET}.)"},
                      {"statement/mine.sty", R"(\ProvidesPackage{mine}[2030/01/01 SECRET]
\newif\ifjury \DeclareOption{jury}{\jurytrue} \ProcessOptions \def\mine@x{\@empty}
\ifjury \newcommand{\note}[1]{#1} \else \newcommand{\note}[1]{} \fi \def\maxn{500})"}}));
    EXPECT_THAT(text.warnings, IsEmpty());
    EXPECT_THAT(text.markdown, StartsWith("Up to 500."));
}

TEST_F(StatementRendering, NestingWithoutEndIsRefused) {
    EXPECT_THAT(mistakes(write({{"statement/problem.en.tex", std::string(10'000, '{')}})),
                ElementsAre("warning problem.en.tex:0 its braces nest more than 50 deep"));
}

TEST_F(StatementRendering, AStatementNeedsASample) {
    write_problem();
    EXPECT_THAT(mistakes(formats::read_package(files / "problem")),
                ElementsAre(StartsWith("warning sample:0 the statement has no sample")));
}

}  // namespace
}  // namespace xorjudge::testing
