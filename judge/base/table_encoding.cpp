#include "base/table_encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <memory>

namespace xorjudge {
namespace {

constexpr std::ptrdiff_t max_table_lines = 2'000'000;  // A spreadsheet may save a million empty lines.
constexpr const char* excel_encoding = "Windows-1252";

// Excel writes UTF-16 with a byte order mark for "Unicode Text", and the system's code page for "CSV".
std::string guess_encoding(const std::string& bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    return bytes.starts_with(byte_order_mark) || is_utf8(bytes) ? "UTF-8" : excel_encoding;
}

std::string decode_to_utf8(const fs::path& file, const std::string& bytes, const std::string& encoding) {
    iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw UsageError(fmt::format("there is no encoding '{}'; `iconv --list` gives their names", encoding));
    const std::unique_ptr<void, int (*)(iconv_t)> owner(converter, ::iconv_close);
    std::string text(4 * bytes.size(), '\0');
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t free_bytes = text.size();
    ::iconv(converter, &from, &unread, &to, &free_bytes);
    text.resize(text.size() - free_bytes);
    if (unread > 0)
        throw BadInput({file, static_cast<int>(std::ranges::count(text, '\n')) + 1},
                       fmt::format("this is not {} text; save the file as 'CSV UTF-8', or name its encoding with "
                                   "--encoding",
                                   encoding));
    text = replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    if (std::ranges::count(text, '\n') > max_table_lines)
        throw BadInput({file}, "a table may have at most 2,000,000 lines");
    return normalize_newlines(text);
}

}  // namespace

TableText decode_table(const std::string& bytes, const fs::path& file, const std::string& encoding) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw BadInput({file}, "this is a workbook; save it from the spreadsheet as 'CSV UTF-8'");
    const std::string chosen = encoding.empty() ? guess_encoding(bytes) : encoding;
    std::string text = decode_to_utf8(file, bytes, chosen);
    if (text.find('\0') != std::string::npos)
        throw BadInput({file}, "this is not text, or it is UTF-16; save it from the spreadsheet as 'CSV UTF-8'");
    return {.text = std::move(text), .is_code_page_guessed = encoding.empty() && chosen == excel_encoding};
}

std::optional<Diagnostic> code_page_warning(const std::string& name, const Position& position) {
    if (std::ranges::none_of(name, [](char c) { return static_cast<unsigned char>(c) > 127; })) return std::nullopt;
    return Diagnostic{Severity::warning, position,
                      fmt::format("this file is not UTF-8, so it is read as {}, which gives '{}'; if that is wrong, "
                                  "name the encoding, as in --encoding Windows-1250",
                                  excel_encoding, name)};
}

}  // namespace xorjudge
