// Writes YAML files. YAML::Emitter quotes and escapes every key and value, so any text is safe to add.
//
//     YamlMap().comment("Keep this file secret.").add("version", 1).add("limits", YamlMap().add("memory", 256)).text()
#pragma once

#include <fmt/core.h>

#include <type_traits>

#include "base/text.hpp"

namespace xorjudge {

// A map in block style, with one `key: value` on each line, in the order in which they are added.
class YamlMap {
public:
    // key: "text"
    YamlMap& add(const std::string& key, const std::string& text);
    // key: ["a", "b"]
    YamlMap& add(const std::string& key, const Strings& texts);
    // The entries of `map`, indented under the key.
    YamlMap& add(const std::string& key, const YamlMap& map);
    // key: 1.5, or key: true
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    YamlMap& add(const std::string& key, Number number) {
        return add_plain(key, fmt::format("{}", number));
    }
    // Adds a text, a list or a map, unless it is empty.
    template <class Value>
    YamlMap& add_unless_empty(const std::string& key, const Value& value) {
        return value.empty() ? *this : add(key, value);
    }

    // These have quotes only where the syntax needs them. A reader may take such a value for a number, a boolean or a
    // date, so use them for keywords and times, and never for names that users choose.
    YamlMap& add_plain(const std::string& key, const std::string& text);
    YamlMap& add_plain_list(const std::string& key, const Strings& texts);
    // `key: |`, followed by the lines of `text`. For text that starts with no space, such as a certificate.
    YamlMap& add_lines(const std::string& key, const std::string& text);
    // `key:` with no value, for the user to fill in.
    YamlMap& add_null(const std::string& key) { return add_entry(key, "\n"); }

    // Each line of `text` becomes a comment line.
    YamlMap& comment(const std::string& text);
    // Adds the entries of another map at this level.
    YamlMap& append(const YamlMap& other);

    bool empty() const { return text_.empty(); }
    // The YAML text. It is empty, or ends with a newline.
    const std::string& text() const { return text_; }

private:
    YamlMap& add_entry(const std::string& key, const std::string& after_colon);

    std::string text_;
};

// A file that is a list of maps, such as accounts.yaml. To start it with a comment, put YamlMap().comment(...).text()
// in front.
std::string yaml_list_text(const std::vector<YamlMap>& items);

// One scalar in double quotes, for filling in a template.
std::string yaml_quoted(const std::string& text);

}  // namespace xorjudge
