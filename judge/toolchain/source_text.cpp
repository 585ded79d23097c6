#include "toolchain/source_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::toolchain {
namespace {

// As in `# -*- coding: cp1251 -*-`. Python reads such a file by itself.
bool declares_other_encoding(std::string_view text) {
    Strings lines = split(lowercase(text.substr(0, 1000)), '\n');
    lines.resize(2);
    return std::ranges::any_of(lines, [](const std::string& line) {
        const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
        return trimmed(line).starts_with('#') && at != std::string::npos && line.find("utf", at) == std::string::npos;
    });
}

// Takes `ONLINE_JUDGE` as defined, and any other macro as undefined.
std::string without_skipped_lines(const std::string& code) {
    std::string kept;
    std::vector<bool> conditions;
    for (const std::string& line : split(code, '\n')) {
        const std::string_view directive = trimmed(line).starts_with('#') ? trimmed(trimmed(line).substr(1)) : "";
        if (directive.starts_with("if")) {
            const bool is_negated = directive.starts_with("ifndef") || directive.find('!') != std::string_view::npos;
            conditions.push_back((directive.find("ONLINE_JUDGE") != std::string_view::npos) != is_negated);
        } else if (directive.starts_with("else") && !conditions.empty()) {
            conditions.back().flip();
        } else if (directive.starts_with("endif") && !conditions.empty()) {
            conditions.pop_back();
        } else if (conditions.size() < 64 && std::ranges::count(conditions, false) == 0) {
            kept += line + "\n";
        }
    }
    return kept;
}

// Removes a literal from the start of `text`, and returns what is between its quotes.
std::string_view take_literal(std::string_view& text) {
    const bool is_triple = text.starts_with(R"(""")") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, is_triple ? 3 : 1);
    const bool spans_lines = is_triple || quote == "`";
    std::size_t end = quote.size();
    while (end < text.size() && !text.substr(end).starts_with(quote) && (spans_lines || text[end] != '\n'))
        end += text[end] == '\\' ? 2U : 1U;
    end = std::min(end, text.size());
    const std::string_view inside = text.substr(quote.size(), end - quote.size());
    text.remove_prefix(end);
    if (text.starts_with(quote)) text.remove_prefix(quote.size());
    return inside;
}

}  // namespace

std::string find_encoding_error(const File& file) {
    const std::string head = file.content.head({8});
    const std::string_view start = head;
    using namespace std::string_view_literals;
    const auto saved_as = [&](const char* what) {
        return fmt::format("{} is saved as {}; save it as plain text in UTF-8", file.name, what);
    };
    if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv)) return saved_as("UTF-32");
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return saved_as("UTF-16");
    if (start.starts_with("{\\rtf")) return saved_as("rich text (RTF)");
    if (start.starts_with("%PDF-")) return saved_as("PDF");
    if (start.starts_with("PK\3\4")) return saved_as("a zip archive or a Word document");
    if (start.starts_with("\177ELF") || start.starts_with("MZ\x90") || start.starts_with("\xCA\xFE\xBA\xBE"))
        return file.name + " is a compiled program; submit its source code";
    const auto is_zero = [&](std::size_t i) { return start.size() >= 4 && start[i] == '\0'; };
    if (is_zero(0) != is_zero(1) && is_zero(0) == is_zero(2) && is_zero(1) == is_zero(3)) return saved_as("UTF-16");
    return {};
}

std::string normalize_source(std::string_view text, const Language& language) {
    text = without_byte_order_mark(text);
    if (text.ends_with('\x1A')) text.remove_suffix(1);  // the end-of-file mark of DOS editors
    if (!language.needs_utf8 || (language.is_python() && declares_other_encoding(text))) return std::string(text);
    std::string converted = repair_utf8(text);
    // Python 2 takes a file without the mark for ASCII.
    const bool is_ascii = std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    if (language.icpc_code == "python2" && !is_ascii) converted.insert(0, byte_order_mark);
    return converted;
}

bool SourceScan::has_word(std::string_view name) const {
    for (std::size_t at = 0; !name.empty() && (at = code.find(name, at)) != std::string::npos; at += name.size()) {
        if ((at == 0 || !is_word_char(code[at - 1])) && !is_word_char(code[at + name.size()])) return true;
    }
    return false;
}

bool SourceScan::has_code(std::string_view text) const {
    std::string without_spaces = code;
    std::erase_if(without_spaces, is_space);
    return without_spaces.find(text) != std::string::npos;
}

SourceScan scan_source(std::string_view text, const Language& language) {
    const bool is_python = language.is_python();
    const std::string active = language.is_c_or_cpp() ? without_skipped_lines(std::string(text)) : std::string(text);
    text = active;
    SourceScan scan;
    while (!text.empty()) {
        if (text.starts_with(is_python ? "#" : "//")) {
            text.remove_prefix(std::min(text.find('\n'), text.size()));
        } else if (!is_python && text.starts_with("/*")) {
            const std::size_t end = text.find("*/", 2);
            text.remove_prefix(end == std::string_view::npos ? text.size() : end + 2);
            if (!scan.code.empty() && is_word_char(scan.code.back())) scan.code += ' ';  // it separates two words
        } else if (text.front() == '"' || text.front() == '\'' || (!is_python && text.front() == '`')) {
            scan.literals.emplace_back(take_literal(text));
            scan.code += scan.literals.back().empty() ? R"("")" : R"("s")";
        } else {
            scan.code += text.front();
            text.remove_prefix(1);
        }
    }
    return scan;
}

}  // namespace xorjudge::toolchain
