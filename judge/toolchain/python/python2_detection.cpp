#include "toolchain/python/python2_detection.hpp"

#include <algorithm>

namespace xorjudge::toolchain {
namespace {

bool starts_with_keyword(std::string_view statement, std::string_view keyword) {
    return statement.starts_with(keyword) && statement.size() > keyword.size() &&
           !is_word_char(statement[keyword.size()]);
}

bool is_python2_statement(std::string_view statement) {
    statement = trimmed(statement);
    for (const std::string_view keyword : {"print", "exec"}) {
        if (!starts_with_keyword(statement, keyword)) continue;
        const std::string_view rest = trimmed(statement.substr(keyword.size()));
        // `print a + b)` has only lost a bracket.
        if (std::ranges::count(rest, ')') > std::ranges::count(rest, '(')) return false;
        return is_word_char(rest.front()) || rest.front() == '"' || rest.front() == '-' || rest.starts_with(">>");
    }
    const bool has_bare_comma = statement.find(',') < statement.find('(');
    return has_bare_comma && (starts_with_keyword(statement, "except") || starts_with_keyword(statement, "raise"));
}

// Such as 10L.
bool has_long_literal(const std::string& code) {
    for (std::size_t at = 1; (at = code.find('L', at)) != std::string::npos; ++at) {
        std::size_t start = at;
        while (start > 0 && is_digit(code[start - 1])) --start;
        if (start < at && (start == 0 || !is_word_char(code[start - 1])) && !is_word_char(code[at + 1])) return true;
    }
    return false;
}

bool has_python3_signs(const SourceScan& source) {
    // Python 2's input() gives a number, which has no methods for text.
    const bool reads_text = source.has_word("input") && !source.has_word("raw_input") && !source.has_code("input=") &&
                            (source.has_code("input().") || source.has_code("int(input())"));
    return reads_text || source.has_word("nonlocal") || source.has_code(")->") || source.has_code("(f\"s\"");
}

}  // namespace

bool calls_python2_builtins(const SourceScan& source) {
    if (source.has_word("NameError") || source.has_word("version_info") || has_python3_signs(source)) return false;
    const auto calls = [&](const std::string& name) {
        const bool is_defined = source.has_code(name + "=") || source.has_code("def" + name) ||
                                source.has_code("as" + name) || source.has_code("import" + name);
        return source.has_word(name) && !is_defined;
    };
    return calls("raw_input") || calls("xrange");
}

bool has_python2_syntax(const SourceScan& source) {
    if (has_python3_signs(source)) return false;
    const Strings statements = split(replace_all(replace_all(source.code, ":", "\n"), ";", "\n"), '\n');
    return std::ranges::any_of(statements, is_python2_statement) || source.code.find("<>") != std::string::npos ||
           std::ranges::count(source.code, '`') > 1 || source.has_code("lambda(") || has_long_literal(source.code);
}

}  // namespace xorjudge::toolchain
