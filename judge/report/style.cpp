#include "report/style.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"

namespace xorjudge {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Colour colour_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::AC: return Colour::green;
        case Verdict::TLE:
        case Verdict::MLE:
        case Verdict::OLE: return Colour::yellow;
        case Verdict::RTE:
        case Verdict::JE: return Colour::magenta;
        default: return Colour::red;
    }
}

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

}  // namespace

Style Style::of(int descriptor) {
    Style style;
    style.is_terminal = ::isatty(descriptor) == 1 && variable("TERM") != "dumb";
    style.has_colour = style.is_terminal && variable("NO_COLOR").empty();
    winsize size{};
    if (style.is_terminal)
        style.width = ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
    return style;
}

std::string Style::paint(Colour colour, std::string_view text) const {
    return has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text) : std::string(text);
}

std::string Style::verdict(Verdict verdict) const {
    return paint(Colour::bold, paint(colour_of(verdict), name_of(verdict)));
}

std::string Style::row(std::span<const std::optional<Verdict>> verdicts, std::size_t most) const {
    const std::size_t marks = std::min(verdicts.size(), most);
    std::string text;
    for (std::size_t i = 0; i < marks; ++i) {
        const std::size_t first = i * verdicts.size() / marks;
        const auto part = verdicts.subspan(first, (i + 1) * verdicts.size() / marks - first);
        const auto failure = std::ranges::find_if(part, [](const auto& v) { return v && v != Verdict::AC; });
        if (failure != part.end()) {
            text += paint(colour_of(**failure), name_of(**failure).substr(0, 1));
        } else {
            text += std::ranges::count(part, Verdict::AC) == std::ssize(part) ? paint(Colour::green, "✓")
                                                                              : paint(Colour::dim, "·");
        }
    }
    return text;
}

std::string Style::row(const CaseResults& results, std::size_t most) const {
    std::vector<std::optional<Verdict>> verdicts;
    for (const auto& result : results) verdicts.push_back(result ? std::optional(result->verdict) : std::nullopt);
    return row(verdicts, most);
}

std::string Style::diagnostics(const Diagnostics& all) const {
    std::string text;
    for (const auto& [severity, position, message] : all) {
        text += fmt::format("{}: {}: {}\n", paint(Colour::bold, printable_line(describe(position))),
                            paint(severity == Severity::error ? Colour::red : Colour::yellow, name_of(severity)),
                            trimmed(indented(message, 4)));
    }
    return text;
}

std::string indented(std::string_view text, std::size_t margin) {
    while (text.ends_with('\n')) text.remove_suffix(1);
    const std::string spaces(margin, ' ');
    return spaces + replace_all(printable(text), "\n", "\n" + spaces) + "\n";
}

std::size_t columns_of(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string fitted(std::string_view text, std::size_t columns) {
    const std::size_t used = columns_of(text);
    if (used <= columns) return std::string(text) + std::string(columns - used, ' ');
    std::size_t end = 0;
    for (std::size_t seen = 0; !starts_character(text[end]) || ++seen < columns;) ++end;
    return std::string(text.substr(0, end)) + "…";
}

std::string points_text(double score) {
    return fmt::format("{:.9g}", score);
}

CaseResult peak_of(const CaseResults& results) {
    CaseResult peak;
    for (const auto& result : results) {
        if (!result) continue;
        peak.cpu = std::max(peak.cpu, result->cpu);
        peak.memory = std::max(peak.memory, result->memory);
    }
    return peak;
}

}  // namespace xorjudge
