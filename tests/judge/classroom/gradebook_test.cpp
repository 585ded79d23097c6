// Students' text stays text in a gradebook.
#include "classroom/gradebook.hpp"
#include <gmock/gmock.h>
#include "report/csv.hpp"

namespace xorjudge::testing {
namespace {

TEST(GradebookFiles, ASpreadsheetGetsNoFormulaAndNoStraySeparator) {
    EXPECT_EQ(report::csv_line({"=1+1", " @x", "-2.5", "a,\"b", "a;b", "Zoë"}),
              "'=1+1,' @x,-2.5,\"a,\"\"b\",\"a;b\",Zoë\r\n");
}

TEST(GradebookFiles, APageAndATerminalGetNoMarkup) {
    const std::string text = "<b x>\x1b[2J";
    classroom::Gradebook gradebook{{{text, 100, 1}},
                                   {{text, text}},
                                   {{classroom::Grade{text, Verdict::WA, 0, 0, text, text, {text}}}},
                                   {{text, text}}};
    gradebook.missing = {{.reason = text}};
    EXPECT_THAT(classroom::gradebook_html(gradebook), ::testing::HasSubstr("&lt;b x&gt;"));
    EXPECT_EQ(classroom::gradebook_html(gradebook).find("<b x"), std::string::npos);
    for (const std::string& output : {classroom::gradebook_html(gradebook), classroom::gradebook_csv(gradebook),
                                      classroom::gradebook_text(gradebook, report::Style())})
        EXPECT_EQ(output.find('\x1b'), std::string::npos);
}

}  // namespace
}  // namespace xorjudge::testing
