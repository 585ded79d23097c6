#include "statement/safe_html.hpp"

#include <algorithm>
#include <boost/regex.hpp>
#include <map>

#include "base/text.hpp"

namespace xorjudge::statement {
namespace {

using HtmlAttributes = std::map<std::string, std::string>;

// `rest` is what follows the tag's name. The values stay escaped.
HtmlAttributes parse_attributes(std::string_view rest) {
    HtmlAttributes attributes;
    while (true) {
        const std::size_t equals = rest.find("=\"");
        const std::size_t end = equals == std::string_view::npos ? equals : rest.find('"', equals + 2);
        if (end == std::string_view::npos) return attributes;
        attributes.emplace(trimmed(rest.substr(0, equals)), rest.substr(equals + 2, end - equals - 2));
        rest.remove_prefix(end + 1);
    }
}

std::string safe_attributes(const HtmlAttributes& attributes) {
    static const boost::regex size(R"(\d{1,4}%?)");
    static const std::map<std::string, boost::regex> allowed{
        {"align", boost::regex("left|center|right")},
        {"alt", boost::regex("[^<>]{0,1000}")},
        {"class",
         boost::regex(R"(center|columns|footnotes|placeholder|code|smallcaps|colour-[a-z]+|illustration tenths-\d)")},
        {"colspan", size},
        {"height", size},
        {"href", boost::regex(R"((https?://|mailto:)[^\s<>]{1,2000})", boost::regex::icase)},
        {"rowspan", size},
        {"start", size},
        {"type", boost::regex("display|[1aAiI]")},
        {"width", size}};
    static const boost::regex alignment("text-align: (left|center|right);");
    std::string text;
    for (const auto& [name, value] : attributes) {
        const auto rule = allowed.find(name);
        if (rule != allowed.end() && boost::regex_match(value, rule->second))
            text.append(" ").append(name).append("=\"").append(value).append("\"");
        if (boost::smatch match; name == "style" && boost::regex_match(value, match, alignment))
            text.append(" align=\"").append(match.str(1)).append("\"");
    }
    return text;
}

}  // namespace

std::string make_html_safe(std::string_view html,
                           const std::function<ImageReplacement(const std::string& source)>& replace_image) {
    static const Strings allowed_tags = split_words(
        "a blockquote br caption code dd del div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre span "
        "strong sub sup table tbody td tfoot th thead tr u ul x-equation");
    std::string safe;
    while (true) {
        const std::size_t open = html.find('<');
        safe += html.substr(0, open);
        const std::size_t close = html.find('>', open);
        if (close == std::string_view::npos) return safe;
        std::string_view tag = html.substr(open + 1, close - open - 1);
        html.remove_prefix(close + 1);
        const bool is_end = tag.starts_with('/');
        tag.remove_prefix(is_end ? 1 : 0);
        const std::string name(tag.substr(0, tag.find_first_of(" \n/")));
        HtmlAttributes attributes = parse_attributes(tag.substr(name.size()));
        if (name == "img" && !is_end) {
            const ImageReplacement image = replace_image(unescape_html(attributes["src"]));
            safe += image.source.empty()
                        ? image.html
                        : "<img src=\"" + escape_html(image.source) + "\"" + safe_attributes(attributes) + ">";
        } else if (is_one_of(name, allowed_tags)) {
            safe += is_end ? "</" + name + ">" : "<" + name + safe_attributes(attributes) + ">";
        }
    }
}

std::string unescape_html(std::string_view text) {
    std::string plain(text);
    for (const auto& [escape, character] :
         {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#x27;", "'"}, {"&#39;", "'"}, {"&amp;", "&"}})
        plain = replace_all(plain, escape, character);
    return plain;
}

}  // namespace xorjudge::statement
