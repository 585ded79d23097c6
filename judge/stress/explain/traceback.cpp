#include "stress/explain/traceback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "base/text.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::size_t max_traceback_places = 5;

// Python writes `"a.py", line 7`, and the other languages write `a.java:7`.
std::optional<std::string> find_source_line(const std::string& line, const Files& sources) {
    static const boost::regex number(R"((?:", line |:)(\d{1,6})\b)");
    for (const auto& [path, content] : sources) {
        const std::string name = fs::path(path).filename();
        const std::size_t start = line.rfind(name);
        if (start == std::string::npos || (start > 0 && is_word_char(line[start - 1]))) continue;
        const std::string rest = line.substr(start + name.size());
        boost::smatch match;
        if (!boost::regex_search(rest, match, number, boost::match_continuous)) continue;
        const std::size_t line_number = std::stoul(match[1]);
        const Strings code = split(content.head(mib(1)), '\n');
        if (line_number == 0 || line_number > code.size()) continue;
        return fmt::format("{}, line {}: {}", name, line_number, trimmed(code[line_number - 1]));
    }
    return std::nullopt;
}

}  // namespace

std::string safe_traceback(const std::string& errors, const Files& sources) {
    // A short name without digits leaves little room for a test case.
    static const boost::regex exception(
        R"((?:Exception in thread "\w+" )?(?:[a-z]+\.){0,4}([A-Za-z]{0,30}(?:Error|Exception))(?::.*)?)");
    Strings places;
    std::string type;
    for (const std::string& line : split(errors, '\n')) {
        if (boost::smatch match; boost::regex_match(line, match, exception)) type = match[1];
        const auto place = find_source_line(line, sources);
        if (place && !is_one_of(*place, places)) places.push_back(*place);
    }
    // Python lists the innermost call last, and the other languages list it first.
    if (places.size() > max_traceback_places && has_substring(errors, "\", line "))
        places.erase(places.begin(), places.end() - max_traceback_places);
    places.resize(std::min(places.size(), max_traceback_places));
    if (!type.empty()) places.push_back(type);
    return join(places, "\n");
}

}  // namespace xorjudge::stress
