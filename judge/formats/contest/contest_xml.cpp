// Polygon's contest.xml gives each problem an index and an address. The address ends with the name of its folder.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <pugixml.hpp>
#include <utility>

#include "formats/contest/contest_files.hpp"

namespace xorjudge::formats {

ContestFolder read_contest_xml(const PackageDir& dir) {
    const std::string text = dir.text("contest.xml");
    const auto position_at = [&](std::ptrdiff_t offset) {
        const auto end = text.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text));
        return Position{dir.locate("contest.xml"), static_cast<int>(std::count(text.begin(), end, '\n')) + 1};
    };
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    if (!parsed)
        throw BadInput(position_at(parsed.offset), fmt::format("this is not valid XML: {}", parsed.description()));
    const pugi::xml_node root = document.child("contest");
    const auto listed = root.child("problems").children("problem");
    const auto count = static_cast<std::size_t>(std::distance(listed.begin(), listed.end()));
    if (count == 0 || count > max_listed_problems)
        dir.fail("contest.xml", "<contest> must have <problems> with 1 to 1,000 problems; is this a Polygon contest?");

    pugi::xml_node name = root.child("names").find_child_by_attribute("name", "main", "true");
    if (!name) name = root.child("names").find_child_by_attribute("name", "language", "english");
    if (!name) name = root.child("names").child("name");
    ContestFolder contest{.format_name = "Polygon", .name = name.attribute("value").value()};
    Diagnostics errors;
    for (const pugi::xml_node node : listed) {
        const std::string index = node.attribute("index").value();
        std::string label = index;
        for (char& c : label) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
        const std::string folder = (fs::path(node.attribute("url").value()) / "").parent_path().filename();
        const Position position = position_at(node.offset_debug());
        collect_errors(errors, [&] {
            const fs::path package = find_listed_problem(dir, {folder, index, label}, position);
            contest.problems.push_back({.package = package, .label = label, .position = position});
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return contest;
}

}  // namespace xorjudge::formats
