#include "statement/safe_html.hpp"

#include <gtest/gtest.h>

#include "report/markdown.hpp"

namespace xorjudge::testing {
namespace {

std::string safe_html(const std::string& html) {
    return statement::make_html_safe(html, [](const std::string& source) {
        return source == "a&b.png" ? statement::ImageReplacement{.source = "known.png"}
                                   : statement::ImageReplacement{.html = "?"};
    });
}

TEST(SafeHtml, KeepsOnlyKnownTagsAndAttributes) {
    EXPECT_EQ(safe_html(R"(<script>a</script><p onclick="b" id="c" class="sample">d</p><svg onload="e"/>)"),
              "a<p>d</p>");
    EXPECT_EQ(safe_html(R"(<td colspan="2" style="text-align: right;"><span style="color: red">)"),
              R"(<td colspan="2" align="right"><span>)");
    EXPECT_EQ(safe_html(R"(<img onerror="a" src="a&amp;b.png" width="40%" /><img src="//host/b.png">)"),
              R"(<img src="known.png" width="40%">?)");
    EXPECT_EQ(safe_html("a<b"), "a");
}

TEST(SafeHtml, LinksOnlyToTheWeb) {
    for (const std::string url :
         {"javascript:a", "JavaScript&#58;a", "data:text/html,a", "file:///a", "/site/a", "a.cpp"})
        EXPECT_EQ(safe_html(report::markdown_html("[x](" + url + ")")), "<p><a>x</a></p>\n") << url;
    EXPECT_EQ(safe_html(report::markdown_html("[x](https://a.example/?b)")),
              "<p><a href=\"https://a.example/?b\">x</a></p>\n");
}

}  // namespace
}  // namespace xorjudge::testing
