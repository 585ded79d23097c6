#include "booklet/converters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <set>

namespace xorjudge::booklet {
namespace {

struct CharacterRange {
    long first = 0;
    long last = 0;
};

// fc-list prints the characters of each font in hexadecimal: "20-7e a0 a8".
std::vector<CharacterRange> ranges_in_fonts(engine::Engine& engine) {
    const statement::ToolCall call{
        .program = "fc-list", .package = "fontconfig", .arguments = {"--format=%{charset} "}};
    std::vector<CharacterRange> ranges;
    for (const std::string& word : split_words(run_or_throw(engine, statement::with_fonts(engine, call)).text())) {
        const Strings ends = split(word, '-');
        ranges.push_back({.first = std::stol(ends.front(), nullptr, 16), .last = std::stol(ends.back(), nullptr, 16)});
    }
    return ranges;
}

// Spaces, joiners, direction marks and variation selectors need no glyph.
bool needs_glyph(utf8proc_int32_t code) {
    const char category = utf8proc_category_string(code)[0];
    return code >= 0x80 && category != 'Z' && !utf8proc_get_property(code)->ignorable;
}

}  // namespace

Strings characters_without_font(engine::Engine& engine, std::string_view text) {
    std::vector<CharacterRange> ranges;
    std::set<utf8proc_int32_t> seen;
    Strings missing;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto size =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
        const std::string_view character = text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1);
        text.remove_prefix(character.size());
        if (!needs_glyph(code) || !seen.insert(code).second) continue;
        if (ranges.empty()) ranges = ranges_in_fonts(engine);
        const auto has_it = [&](CharacterRange range) { return range.first <= code && code <= range.last; };
        if (std::ranges::none_of(ranges, has_it)) missing.emplace_back(character);
    }
    return missing;
}

Content run_or_throw(engine::Engine& engine, const statement::ToolCall& call) {
    statement::ToolResult result = statement::run_tool(engine, call);
    if (!result.failure.empty()) throw InternalError("the booklet cannot be made: " + result.failure);
    return std::move(result.output);
}

}  // namespace xorjudge::booklet
