// Comments in Markdown.
#include "formats/statement/comments.hpp"
#include <gtest/gtest.h>

namespace xorjudge::testing {
namespace {

std::string without_comments(std::string_view text) {
    return formats::without_markdown_comments(text, formats::StatementUse::display);
}

TEST(MarkdownComments, AreRemovedWhateverTheyHold) {
    EXPECT_EQ(without_comments("a <!-- x -- y\n\nz --> b<!-->c"), "a  bc");
    EXPECT_EQ(without_comments("<!--\n```\n-->\na <!-- ` --> `b` <!-- x -->"), "a  `b` ");
    EXPECT_EQ(without_comments("|a|\n|-|\n <!-- |x| --> \n<!-- y -->\n|b|\n"), "|a|\n|-|\n|b|\n");
    EXPECT_EQ(without_comments("- a\n\n    <!-- x -->\n- b\n"), "- a\n\n- b\n");
    EXPECT_EQ(without_comments("a\n<!-- never closed\n\nx"), "a\n");
}

TEST(MarkdownComments, StayInCodeAndAfterABackslash) {
    for (const char* text : {"`<!-- a -->`", "```html\n<!-- a -->\n```\n", "> ~~~\n> <!-- a -->\n> ~~~\n",
                             "    <!-- a -->\n", "\\<!-- a -->", "a <!-- b", "a\\", ""})
        EXPECT_EQ(without_comments(text), text);
}

}  // namespace
}  // namespace xorjudge::testing
