// The parts of a statement's source that solvers must not see. Lines end with a newline alone.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge::formats {

enum class StatementUse {
    display,
    check,  // each line keeps its number, and LaTeX's verbatim text goes too
};

// Without each <!-- comment --> that is outside code.
std::string without_markdown_comments(std::string_view text, StatementUse use);

// Without `%` comments, `comment` environments and what \iffalse skips.
std::string without_latex_comments(std::string_view text, StatementUse use);

bool is_verbatim_environment(std::string_view name);

}  // namespace xorjudge::formats
