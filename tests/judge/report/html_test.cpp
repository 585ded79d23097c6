// HTML that is rendered from the templates in pages/templates/.
#include "report/html.hpp"

#include <gmock/gmock.h>

#include "report/statement_page.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Html, EscapesValuesAndNeverReadsThemAsTemplates) {
    const std::string page =
        report::render_html("report_head", {{"title", "<b>\"{{title}}\"\x1b"}, {"report.css", "FROM THE DATA"}});
    EXPECT_THAT(page, HasSubstr("<h1>&lt;b&gt;&quot;{{title}}&quot;\\x1b</h1>"));
    EXPECT_THAT(page, HasSubstr(".badge"));
    EXPECT_THAT(page, Not(HasSubstr("FROM THE DATA")));
}

TEST(Html, APortableStatementHasNoFontsAndLoadsNoFiles) {
    const std::string local = report::statement_page({.title = "T"});
    EXPECT_NE(local.find("font-src data:; img-src data:\""), std::string::npos);
    EXPECT_NE(local.find("data:font/woff2"), std::string::npos);
    const std::string portable = report::portable_statement({.title = "T"});
    EXPECT_NE(portable.find("'unsafe-inline'; img-src data:\""), std::string::npos);
    EXPECT_NE(portable.find("{displayMode, output: \"mathml\""), std::string::npos);
    EXPECT_EQ(portable.find("data:font"), std::string::npos);
}

}  // namespace
}  // namespace xorjudge::testing
