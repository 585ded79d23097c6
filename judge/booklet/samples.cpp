#include "booklet/samples.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace xorjudge::booklet {
namespace {

// These follow from the sizes in pages/templates/booklet.css.
constexpr std::size_t columns_in_half_a_page = 41;
constexpr std::size_t columns_in_a_page = 85;
constexpr std::size_t max_lines_kept_together = 25;
constexpr std::size_t max_printed_lines = 1000;

constexpr std::string_view sample_start = "<div class=\"sample\">";
constexpr auto not_found = std::string_view::npos;

// `line` is escaped text, in which an entity takes one column.
std::size_t columns_of(std::string_view line) {
    std::size_t columns = display_width(line);
    for (std::size_t at = line.find('&'); at != not_found; at = line.find('&', at + 1))
        columns -= std::min(line.find(';', at), line.size() - 1) - at;
    return columns + 7 * static_cast<std::size_t>(std::ranges::count(line, '\t'));
}

struct SampleSize {
    std::size_t blocks = 0;
    std::size_t lines = 0;
    std::size_t columns = 0;
};

std::string mark_lines(std::string_view text, SampleSize& size) {
    if (text.starts_with('\n')) text.remove_prefix(1);  // as HTML does after <pre>
    if (text.ends_with('\n')) text.remove_suffix(1);
    const Strings lines = split(text, '\n');
    const std::size_t printed = std::min(lines.size(), max_printed_lines);
    std::string html;
    for (const std::string& line : std::span(lines).first(printed)) {
        const std::size_t columns = columns_of(line);
        html += fmt::format("<span class=\"line{}\">{}\n</span>", columns > columns_in_a_page ? " wrapped" : "", line);
        size.columns = std::max(size.columns, columns);
        size.lines += 1 + columns / columns_in_a_page;
    }
    ++size.blocks;
    if (printed == lines.size()) return html;
    return html +
           fmt::format("<span class=\"placeholder\">and {}</span>", pluralize(lines.size() - printed, "more line"));
}

// `sample` is what the sample's <div> holds.
std::string lay_out_sample(std::string_view sample) {
    SampleSize size;
    std::string html;
    std::size_t copied = 0;
    for (std::size_t tag = sample.find("<pre"); tag != not_found; tag = sample.find("<pre", copied)) {
        const std::size_t start = sample.find('>', tag) + 1;
        const std::size_t end = std::min(sample.find('<', start), sample.size());
        html += sample.substr(copied, start - copied);
        html += mark_lines(sample.substr(start, end - start), size);
        copied = end;
    }
    html += sample.substr(copied);
    const bool is_pair =
        size.blocks == 2 && has_substring(sample, "\"sample-input\"") && has_substring(sample, "\"sample-output\"");
    const bool is_side_by_side = is_pair && size.columns <= columns_in_half_a_page;
    return fmt::format("<div class=\"sample{}{}\">{}", is_side_by_side ? " side-by-side" : "",
                       size.lines > max_lines_kept_together ? " long" : "", html);
}

// The position of the </div> that closes the <div> whose content begins at `start`.
std::size_t find_closing_div(std::string_view html, std::size_t start) {
    int depth = 1;
    for (std::size_t at = html.find('<', start); at != not_found; at = html.find('<', at + 1)) {
        if (html.substr(at).starts_with("<div")) ++depth;
        if (html.substr(at).starts_with("</div")) --depth;
        if (depth == 0) return at;
    }
    return html.size();
}

}  // namespace

std::string lay_out_samples(std::string_view html) {
    std::string result;
    std::size_t copied = 0;
    for (std::size_t tag = html.find(sample_start); tag != not_found; tag = html.find(sample_start, copied)) {
        const std::size_t start = tag + sample_start.size();
        result += html.substr(copied, tag - copied);
        copied = find_closing_div(html, start);
        result += lay_out_sample(html.substr(start, copied - start));
    }
    return result.append(html.substr(copied));
}

}  // namespace xorjudge::booklet
