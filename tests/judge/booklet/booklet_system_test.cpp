// `judge booklet`, and the statements and code on the page of `judge verify --html`.
#include "tests/support/pdf.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::AllOf;

class Booklet : public JudgeTest {
protected:
    void write_named_problem(const std::string& folder, FileTexts package) const {
        package.insert({{"data/sample/1.in", "12 10\n"},
                        {"data/sample/1.ans", "6\n"},
                        {"data/secret/1.in", "7654321 0\n"},
                        {"data/secret/1.ans", "7654321\n"}});
        files.write_package("limits: {time_limit: 2, memory: 64}\n", package, folder);
    }

    void write_problem_with_only_a_pdf(const std::string& folder, const std::string& pdf) const {
        write_named_problem(folder, {{"statement/problem.en.pdf", pdf}});
        fs::remove(files / folder / "statement/problem.en.md");
    }

    static inline const std::string figure =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><text y="20">FIGURE</text></svg>)";
};

TEST_F(Booklet, PrintsAContestWithItsLabelsAndLimitsAndWithThePagesOfAPdfStatement) {
    write_named_problem("cup/problems/text",
                        {{"statement/problem.en.md", "Привет $a \\oplus b$ 异或 \U000F1234\n\n![](a.svg)\n"},
                         {"statement/a.svg", figure},
                         {"solution/solution.en.md", "SPOILER\n"}});
    write_problem_with_only_a_pdf("cup/problems/pdf", pdf_with_pages({"FIRST", "SECOND"}));
    write_problem_with_only_a_pdf("cup/problems/damaged", "%PDF-1.4\n");
    files.write("cup/contest.yaml", "id: cup\nname: <b>Cup\nduration: 5:00:00\nstart_time: 2031-03-29T10:00:00Z\n");
    files.write("cup/accounts.yaml", "- {username: jury, password: pw-jury, type: admin}\n");
    files.write("cup/problems.yaml",
                "- {id: pdf, label: X, name: Scanned}\n- {id: text, label: Y, name: Typed, time_limit: 7}\n"
                "- {id: damaged, label: Z, name: Damaged}\n");
    const JudgeOutput made = judge({"booklet", "cup", "--out", "cup.pdf"});
    ASSERT_EQ(made.code, 0) << made.err;
    EXPECT_THAT(made.err, AllOf(HasSubstr("PDF cannot be read"), HasSubstr("1 character for which there is no font")));
    const Strings pages = pdf_page_texts(files / "cup.pdf");
    ASSERT_EQ(pages.size(), 5);
    EXPECT_EQ(pages[0], "<b>Cup 2031-03-29 X Scanned 2 Y Typed 4 Z Damaged 5");
    EXPECT_THAT(pages[1], ::testing::StartsWith("Problem X: Scanned Time limit: 2 s · Memory limit: 64 MiB"));
    // The font that stands in for Helvetica may leave gaps between the letters.
    EXPECT_THAT(replace_all(pages[1], " ", ""), ::testing::EndsWith("MiBFIRST2"));
    EXPECT_THAT(replace_all(pages[2], " ", ""), ::testing::EndsWith("MiBSECOND3"));
    for (const char* text : {"Problem Y: Typed", "Time limit: 7 s", "Привет", "⊕", "异或", "FIGURE", "12 10 6"})
        EXPECT_THAT(pages[3], HasSubstr(text));
    EXPECT_THAT(pages[4], HasSubstr("a PDF that cannot be shown"));
    EXPECT_THAT(join(pages, ""), AllOf(Not(HasSubstr("SPOILER")), Not(HasSubstr("7654321")), Not(HasSubstr("oplus"))));
}

TEST_F(Booklet, WritesOneHtmlFileInTheChosenLanguageAndKeepsTheSolutionsApart) {
    write_named_problem("set/p2", {{"statement/problem.en.md", "ENGLISH\n"},
                                   {"statement/problem.sv.md", "SVENSKA ![](a.svg) <script>alert(1)</script>\n"},
                                   {"statement/a.svg", figure},
                                   {"solution/solution.en.md", "SPOILER\n"}});
    write_problem_with_only_a_pdf("set/p10", pdf_with_pages({"ONLY"}));
    const Json made = judge({"booklet", "set", "--language", "sv", "--out", "set.html", "--json"}).json();
    EXPECT_EQ(made["problems"][0]["language"], "sv");
    EXPECT_EQ(made["problems"][1]["label"], "B");
    EXPECT_THAT(diagnostics_text(made, "warning"), HasSubstr("no statement in 'sv'"));
    const std::string html = read_file(files / "set.html");
    for (const char* text : {"SVENSKA", "src=\"data:image/svg+xml", "src=\"data:image/png", "sample side-by-side"})
        EXPECT_TRUE(has_substring(html, text)) << text;
    for (const char* text : {"ENGLISH", "SPOILER", "<script", "url(fonts/"})
        EXPECT_FALSE(has_substring(html, text)) << text;

    EXPECT_EQ(judge({"booklet", "set", "--solutions", "--out", "set.html"}).code, 2);
    EXPECT_THAT(judge({"booklet", "set", "--solutions", "--out", "set.html", "--force"}).err,
                HasSubstr("no editorial"));
    EXPECT_TRUE(has_substring(read_file(files / "set.html"), "SPOILER"));
    EXPECT_TRUE(has_substring(read_file(files / "set.html"), "<td>no editorial</td>"));
    EXPECT_FALSE(has_substring(read_file(files / "set.html"), "problem-2"));
    EXPECT_THAT(judge({"booklet", "set", "--language", "fi", "-o", "a.html"}).err, HasSubstr("languages are: en, sv"));
    EXPECT_THAT(judge({"booklet", "set", "--out", "set.doc"}).err, HasSubstr("must end with .pdf or .html"));
}

TEST_F(Booklet, GivesTheInferredTimeLimitOfAPackageThatStatesNone) {
    write_problem({{"submissions/accepted/a.c", xor_solution()}}, "");
    EXPECT_EQ(judge({"booklet", "problem", "--out", "a.html"}).code, 0);
    EXPECT_TRUE(has_substring(read_file(files / "a.html"), "Time limit: 1 s"));
}

TEST_F(Booklet, TheReportOfVerifyHasTheStatementTheEditorialAndTheCode) {
    write_problem({{"statement/problem.en.md", "ENGLISH $a \\oplus b$ ![](a.svg)\n"},
                   {"statement/problem.sv.md", "SVENSKA\n\n|a|\n|--:|\n|1|\n"},
                   {"statement/a.svg", figure},
                   {"solution/solution.en.md", "EDITORIAL\n"},
                   {"input_validators/check.c", two_numbers_validator()},
                   {"submissions/accepted/a.c", xor_solution()}});
    verify(0, {"--html", "report.html"});
    const std::string html = read_file(files / "report.html");
    for (const std::string text : {"ENGLISH", "SVENSKA", "EDITORIAL", "⊕", "src=\"data:image/svg+xml",
                                   "<td align=\"right\">", "[align=\"right\"] { text-align: right; }",
                                   "<summary>submissions/accepted/a.c", "<summary>input_validators/check.c"})
        EXPECT_TRUE(has_substring(html, text)) << text;
    EXPECT_TRUE(has_substring(html, escape_html(xor_solution())));
}

}  // namespace
}  // namespace xorjudge::testing
