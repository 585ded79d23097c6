// Keeps only known tags and attributes in the HTML that md4c or pandoc wrote, so that no document can put a script, a
// style or a request to another site into a page. Both programs escape text, so each `<` starts a tag.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace xorjudge::statement {

// What becomes of an image: its new source, or else the HTML that takes its place.
struct ImageReplacement {
    std::string source;
    std::string html;
};

// `replace_image` is given each image's source, as it would be written in Markdown.
std::string make_html_safe(std::string_view html,
                           const std::function<ImageReplacement(const std::string& source)>& replace_image);

// Undoes the escapes that md4c and pandoc write in text.
std::string unescape_html(std::string_view text);

}  // namespace xorjudge::statement
