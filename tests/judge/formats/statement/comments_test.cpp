// Comments in Markdown.
#include "formats/statement/comments.hpp"
#include <gtest/gtest.h>

namespace xorjudge::testing {
namespace {

std::string markdown_for_solvers(std::string_view text) {
    return formats::without_markdown_comments(text, formats::StatementUse::display);
}

TEST(MarkdownComments, AreRemovedWhateverTheyHold) {
    EXPECT_EQ(markdown_for_solvers("a <!-- x -- y\n\nz --> b<!-->c"), "a  bc");
    EXPECT_EQ(markdown_for_solvers("<!--\n```\n-->\na <!-- ` --> `b` <!-- x -->"), "a  `b` ");
    EXPECT_EQ(markdown_for_solvers("|a|\n|-|\n <!-- |x| --> \n<!-- y -->\n|b|\n"), "|a|\n|-|\n|b|\n");
    EXPECT_EQ(markdown_for_solvers("- a\n\n    <!-- x -->\n- b\n"), "- a\n\n- b\n");
    EXPECT_EQ(markdown_for_solvers("a\n<!-- never closed\n\nx"), "a\n");
}

TEST(MarkdownComments, StayInCodeAndAfterABackslash) {
    for (const char* text : {"`<!-- a -->`", "```html\n<!-- a -->\n```\n", "> ~~~\n> <!-- a -->\n> ~~~\n",
                             "    <!-- a -->\n", "\\<!-- a -->", "a <!-- b", "a\\", ""})
        EXPECT_EQ(markdown_for_solvers(text), text);
}

}  // namespace
}  // namespace xorjudge::testing
