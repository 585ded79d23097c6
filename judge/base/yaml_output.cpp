// Each entry is emitted by itself, because YAML::Emitter cannot put a comment on a line of its own between entries.
#include "base/yaml_output.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace xorjudge {
namespace {

template <class... Parts>
std::string emit(const Parts&... parts) {
    YAML::Emitter out;
    (out << ... << parts);
    return out.c_str();
}

// Puts `prefix` in front of every line but the first. `lines` ends with a newline.
std::string prefix_later_lines(std::string_view lines, const std::string& prefix) {
    return replace_all(lines.substr(0, lines.size() - 1), "\n", "\n" + prefix) + "\n";
}

}  // namespace

YamlMap& YamlMap::add_entry(const std::string& key, const std::string& after_colon) {
    // Keys such as `1` and `no` get quotes, so that every reader takes them for text.
    bool ignored = false;
    const auto is_path_char = [](char c) { return is_word_char(c) || c == '/' || c == '.' || c == '-'; };
    const bool is_plain = !key.empty() && is_word_char(key.front()) && !is_digit(key.front()) &&
                          std::ranges::all_of(key, is_path_char) &&
                          !YAML::convert<bool>::decode(YAML::Node(key), ignored);
    text_ += (is_plain ? emit(key) : yaml_quoted(key)) + ":" + after_colon;
    return *this;
}

YamlMap& YamlMap::add(const std::string& key, const std::string& text) {
    return add_entry(key, " " + yaml_quoted(text) + "\n");
}

YamlMap& YamlMap::add(const std::string& key, const Strings& texts) {
    return add_entry(key, " " + emit(YAML::Flow, YAML::DoubleQuoted, texts) + "\n");
}

YamlMap& YamlMap::add(const std::string& key, const YamlMap& map) {
    return add_entry(key, map.empty() ? " {}\n" : "\n  " + prefix_later_lines(map.text_, "  "));
}

YamlMap& YamlMap::add_plain(const std::string& key, const std::string& text) {
    return add_entry(key, " " + emit(text) + "\n");
}

YamlMap& YamlMap::add_plain_list(const std::string& key, const Strings& texts) {
    return add_entry(key, " " + emit(YAML::Flow, texts) + "\n");
}

YamlMap& YamlMap::add_lines(const std::string& key, const std::string& text) {
    return add_entry(key, " " + emit(YAML::Literal, std::string(trimmed(text))) + "\n");
}

YamlMap& YamlMap::comment(const std::string& text) {
    text_ += "# " + prefix_later_lines(printable(text) + "\n", "# ");
    return *this;
}

YamlMap& YamlMap::append(const YamlMap& other) {
    text_ += other.text_;
    return *this;
}

std::string yaml_list_text(const std::vector<YamlMap>& items) {
    std::string text;
    for (const YamlMap& item : items) text += "- " + (item.empty() ? "{}\n" : prefix_later_lines(item.text(), "  "));
    return text;
}

std::string yaml_quoted(const std::string& text) {
    return emit(YAML::DoubleQuoted, text);
}

}  // namespace xorjudge
