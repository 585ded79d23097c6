#include "statement/source_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

namespace xorjudge::statement {
namespace {

constexpr std::size_t max_uses_checked = 2000;  // of one kind in one file

template <class OnMatch>
void for_each_use(const Conversion& conversion, const boost::regex& pattern, const OnMatch& on_match) {
    for (const SourceText& source : conversion.sources) {
        boost::sregex_iterator at(source.text.begin(), source.text.end(), pattern);
        for (std::size_t done = 0; at != boost::sregex_iterator() && done < max_uses_checked; ++at, ++done)
            on_match(source, static_cast<std::size_t>(at->position()), *at);
    }
}

bool is_in_markdown_code(const SourceText& source, std::size_t offset) {
    return std::ranges::count(std::string_view(source.text).substr(0, offset), '`') % 2 == 1;
}

}  // namespace

void check_constants(const DocumentFiles& files, Conversion& conversion) {
    static const boost::regex command(R"(\\constant\s*\{\s*([^{}\s#\\]{0,100})\s*\})");
    static const boost::regex braces(R"(\{\{( *)([A-Za-z_][\w.\-]{0,99})( *)\}\})");
    const Constants& constants = files.problem().constants;
    const bool is_latex = files.document().kind != DocumentKind::markdown;
    const Strings sample_places{"nextsample", "remainingsamples"};
    Strings names;
    for (const auto& [name, value] : constants) names.push_back(name);
    const auto no_such_constant = [&](const std::string& name) {
        const std::string advice =
            names.empty() ? "add it under 'constants' in problem.yaml" : did_you_mean(name, names);
        return fmt::format("there is no constant '{}'; {}", name, advice);
    };
    for_each_use(conversion, command, [&](const SourceText& source, std::size_t offset, const boost::smatch& use) {
        if (is_latex) conversion.report_at(Severity::error, source, offset, no_such_constant(use[1]));
    });
    // Double braces are also right in TeX, as in 2^{{k}}, and may be meant as they are in an example.
    for_each_use(conversion, braces, [&](const SourceText& source, std::size_t offset, const boost::smatch& use) {
        const auto add = [&](Severity severity, std::string message) {
            conversion.report_at(severity, source, offset, std::move(message));
        };
        const std::string name = use[2];
        if (constants.contains(name) || is_one_of(name, sample_places)) {
            if (use.length(1) + use.length(3) > 0 && !is_latex)
                add(Severity::error, fmt::format("write {{{{{}}}}} without spaces, or it is not filled in", name));
            return;
        }
        const char before = offset > 0 ? source.text[offset - 1] : ' ';
        const bool may_be_tex = is_latex || is_word_char(before) || before == '^' || before == '}';
        if (may_be_tex && name.size() <= 2) return;
        const auto place = closest_match(name, sample_places);
        if (closest_match(name, names) || constants.contains(split(name, '.').front())) {
            add(Severity::error, no_such_constant(name));
        } else if (!is_latex && place && name.size() >= 8) {
            add(Severity::error, fmt::format("there is no {{{{{}}}}}; did you mean '{}'?", name, *place));
        } else if (!is_latex && !is_in_markdown_code(source, offset)) {
            add(Severity::warning, no_such_constant(name));
        }
    });
}

void check_sample_places(std::size_t sample_count, Conversion& conversion) {
    static const boost::regex place(R"(^[ \t]*\{\{nextsample\}\}[ \t]*$|(?<!command\{)\\nextsample\b)");
    std::size_t used = 0;
    for_each_use(conversion, place, [&](const SourceText& source, std::size_t offset, const boost::smatch&) {
        if (++used != sample_count + 1) return;
        conversion.report_at(
            Severity::error, source, offset,
            fmt::format("this asks for sample {}, but the problem shows {}", used, pluralize(sample_count, "sample")));
    });
}

}  // namespace xorjudge::statement
