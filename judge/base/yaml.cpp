#include "base/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace xorjudge {

void Yaml::fail_expected(const std::string& what) const {
    const std::string found = is_scalar() ? "'" + text_.substr(0, 60) + "'"
                              : is_list() ? "a list"
                              : is_map()  ? "a map"
                                          : "empty";
    fail(fmt::format("{} must be {}, not {}", key_.empty() ? "this" : "'" + key_ + "'", what, found));
}

const std::string& Yaml::text() const {
    if (!is_scalar()) fail_expected("text");
    return text_;
}

bool Yaml::boolean() const {
    bool value = false;
    if (!YAML::convert<bool>::decode(YAML::Node(text_), value)) fail_expected("true or false");
    return value;
}

std::int64_t Yaml::integer(std::int64_t min, std::int64_t max) const {
    const auto value = parse_integer(text_);
    if (!value || *value < min || *value > max) fail_expected(fmt::format("a whole number from {} to {}", min, max));
    return *value;
}

double Yaml::number(double min, double max) const {
    const auto value = parse_decimal(text_);
    const bool in_range = value && *value >= min && *value <= max;  // false for NaN
    if (!in_range) fail_expected(fmt::format("a number from {} to {}", min, max));
    return *value;
}

std::size_t Yaml::choice(const Strings& choices) const {
    const auto found = std::ranges::find(choices, lowercase(text()), lowercase);
    if (found == choices.end()) fail(fmt::format("'{}' cannot be '{}'; {}", key_, text_, did_you_mean(text_, choices)));
    return static_cast<std::size_t>(found - choices.begin());
}

const std::vector<Yaml>& Yaml::items() const {
    if (!is_list() && !is_null()) fail_expected("a list such as [a, b]");
    return children_;
}

const std::vector<Yaml>& Yaml::entries() const {
    if (!is_map() && !is_null()) fail_expected("a map of 'key: value' lines");
    return children_;
}

Strings Yaml::strings() const {
    Strings words;
    for (const Yaml& item : items()) words.push_back(item.text());
    return words;
}

const Yaml* Yaml::find(std::string_view key) const {
    const auto found = std::ranges::find(entries(), key, &Yaml::key_);
    return found == children_.end() || found->is_null() ? nullptr : &*found;
}

const Yaml& Yaml::at(std::string_view key) const {
    const Yaml* entry = find(key);
    if (entry == nullptr) fail(fmt::format("the key '{}' is missing; add it", key));
    return *entry;
}

void Yaml::allow_keys(const Strings& keys) const {
    Diagnostics unknown;
    for (const Yaml& entry : entries()) {
        if (std::ranges::count(keys, entry.key_) > 0) continue;
        unknown.push_back({Severity::error, entry.position(),
                           fmt::format("unknown key '{}'; {}", entry.key_, did_you_mean(entry.key_, keys))});
        if (unknown.size() == 20) break;
    }
    if (!unknown.empty()) throw BadInput(std::move(unknown));
}

void Yaml::require_version(std::int64_t newest) const {
    const Yaml* version = find("version");
    if (version != nullptr && version->integer(1, 1'000'000) > newest) {
        version->fail(fmt::format("this judge reads versions up to {} of this file; update xorjudge", newest));
    }
}

}  // namespace xorjudge
