// Removes the comments from a statement's source, since contestants must not see them. Lines must end with LF alone.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge::formats {

// What the text is for.
enum class StatementUse {
    display,
    check,  // each line keeps its number, and LaTeX's verbatim text is removed too
};

// Without each <!-- comment --> that is outside code.
std::string without_markdown_comments(std::string_view text, StatementUse use);

// Without `%` comments, `comment` environments and what \iffalse skips.
std::string without_latex_comments(std::string_view text, StatementUse use);

bool is_verbatim_environment(std::string_view name);

}  // namespace xorjudge::formats
