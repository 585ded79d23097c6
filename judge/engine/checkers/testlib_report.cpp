#include "engine/checkers/testlib_report.hpp"

#include <pugixml.hpp>
#include <set>
#include "problem/default_checker.hpp"

namespace xorjudge::engine {
namespace {

std::optional<double> leading_number(std::string_view text) {
    const Strings words = split_words(text.substr(0, 100));
    return words.empty() ? std::nullopt : parse_float(words.front());
}

}  // namespace

TestlibReport read_xml_report(std::string_view xml) {
    // The file claims to be in windows-1251, but holds the message's bytes as they are. A file that was cut short still
    // gives its attributes.
    pugi::xml_document document;
    document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    const pugi::xml_node result = document.child("result");
    const std::string outcome = result.attribute("outcome").value();
    const std::string text = result.child_value();
    const std::map<std::string, std::string> prefixes{
        {"accepted", "ok"}, {"presentation-error", "wrong output format"}, {"fail", "FAIL"}};
    const auto known = prefixes.find(outcome);
    const std::string start = known != prefixes.end() ? known->second : replace_all(outcome, "-", " ");
    const pugi::xml_attribute points = result.attribute("points");
    return {.message = std::string(trimmed(start + " " + text)),
            .points = points.empty() ? leading_number(text) : parse_float(points.value()),
            .is_partial = outcome == "partially-correct",
            .needs_plain_report = outcome == "fail" && text.starts_with("Expected points, but infinity found")};
}

TestlibReport read_plain_report(std::string_view text) {
    if (text.starts_with("message length exceeds ")) text.remove_prefix(text.find(':') + 1);
    return {.message = "points " + std::string(trimmed(text)), .points = leading_number(text)};
}

TestlibReport read_report_in_log(std::string_view log) {
    constexpr std::string_view mark = "points ";
    TestlibReport report{.message = std::string(trimmed(log))};
    std::set<double> reported_points;
    for (const std::string& line : split(log, '\n')) {
        report.is_partial = report.is_partial || line.starts_with("partially correct");
        if (!line.starts_with(mark)) continue;
        if (const auto points = leading_number(line.substr(mark.size()))) reported_points.insert(*points);
    }
    if (reported_points.size() == 1) report.points = *reported_points.begin();
    return report;
}

}  // namespace xorjudge::engine
