// What the files of the Polygon reader share.
#pragma once

#include <fmt/core.h>

#include <pugixml.hpp>

#include "formats/registry.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::formats {

using Node = pugi::xml_node;

// The parsed problem.xml of one package. It reads checked values from its nodes, and reports each mistake with the line
// of the node. The nodes are valid for as long as it lives.
class ProblemXml {
public:
    ProblemXml(PackageDir& package, Diagnostics& warnings) : dir(package), warnings_(warnings) {
        const std::string text = dir.text("problem.xml");
        for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; ++at)
            line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
        const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
        if (!parsed)
            throw BadInput(position_at(parsed.offset), fmt::format("this is not valid XML: {}", parsed.description()));
        root = document_.child("problem");
        if (!root) fail(document_.first_child(), "the top element must be <problem>; is this a Polygon package?");
    }

    Position position(Node node) const { return position_at(node.offset_debug()); }
    [[noreturn]] void fail(Node node, const std::string& message) const { throw BadInput(position(node), message); }
    void warn(Node node, const std::string& message) const {
        warnings_.push_back({Severity::warning, position(node), message});
    }

    // Parses `text`, which belongs to `node`. Messages call it `what`.
    double number(Node node, const char* text, const char* what, double min, double max) const {
        const auto value = parse_float(trimmed(text));
        if (!value || *value < min || *value > max)
            fail(node,
                 fmt::format("{} must be a number from {} to {}, not '{}'", what, min, max, truncate_text(text, 40)));
        return *value;
    }

    // The node's `path` attribute.
    fs::path path(Node node) const { return checked_path(node, node.attribute("path").value()); }

    // Fills in the pattern in the child `element`, which holds one %d, %02d or the like.
    fs::path numbered_path(Node parent, const char* element, std::size_t index) const {
        const std::string pattern(trimmed(parent.child_value(element)));
        const std::size_t start = pattern.find('%');
        const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
        if (start == std::string::npos || end == std::string::npos || pattern[end] != 'd' || end - start > 3)
            fail(parent, fmt::format("<{}> must be like tests/%02d, not '{}'", element, pattern));
        const auto width =
            std::max<std::int64_t>(parse_integer(pattern.substr(start + 1, end - start - 1)).value_or(1), 1);
        return checked_path(parent,
                            fmt::format("{}{:0{}}{}", pattern.substr(0, start), index, width, pattern.substr(end + 1)));
    }

    // The program in the child <source>.
    Source program(Node parent) const {
        const Node node = parent.child("source");
        if (!node) fail(parent, fmt::format("<{}> has no <source>", parent.name()));
        Source source = dir.source(path(node));
        const std::string type = node.attribute("type").value();
        if (type.starts_with("python.2") || type.starts_with("python.pypy2")) source.language = "python2";
        return source;
    }

    PackageDir& dir;
    Node root;  // <problem>

private:
    Position position_at(std::ptrdiff_t offset) const {
        const auto line = std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin();
        return {dir.locate("problem.xml"), static_cast<int>(line) + 1};
    }

    fs::path checked_path(Node node, const std::string& text) const {
        fs::path result = fs::path(replace_all(text, "\\", "/")).lexically_normal();
        if (result.empty() || result.is_absolute() || *result.begin() == "..")
            fail(node, fmt::format("'{}' is not a path inside the package", text));
        return result;
    }

    Diagnostics& warnings_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
};

// Finds the statements and the editorials. The problem's title must have been read.
void read_polygon_documents(const ProblemXml& xml, Problem& problem);

// Reads the attachments.
void read_polygon_materials(const ProblemXml& xml, Problem& problem);
// Reads the graders, and allows only their languages. The problem's resources and solutions must have been read.
void read_polygon_graders(const ProblemXml& xml, Problem& problem);

// Makes the problem a run-twice problem, if it is one. Its checker and its interactor must have been read.
void read_polygon_runs(const ProblemXml& xml, Node judging, Problem& problem);

// Reads the test cases, their groups, the invalid inputs and the samples of the statement. The problem's statement,
// checker and solutions must have been read.
void read_polygon_tests(const ProblemXml& xml, Node testset, Problem& problem);

}  // namespace xorjudge::formats
