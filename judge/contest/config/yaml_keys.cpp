#include "contest/config/yaml_keys.hpp"

#include <fmt/core.h>
#include "contest/clics/objects.hpp"

namespace xorjudge::contest {
constexpr std::size_t max_unused_keys = 100;

void UnusedKeys::check(const Yaml& map) {
    Diagnostics misspelt;
    for (const Yaml& entry : map.entries()) {
        const std::string& key = entry.key();
        if (is_one_of(key, known_) || is_one_of(key, unused_)) continue;
        const bool is_foreign = is_one_of(replace_all(key, "-", "_"), foreign_);
        if (const auto suggestion = is_foreign ? std::nullopt : closest_match(key, known_)) {
            if (misspelt.size() == 20) break;
            const std::string message = fmt::format("unknown key '{}'; did you mean '{}'?", key, *suggestion);
            misspelt.push_back({Severity::error, entry.position(), message});
            continue;
        }
        if (unused_.size() == max_unused_keys) entry.fail("this file has over 100 unknown keys; is it the right file?");
        if (unused_.empty()) first_ = entry.position();
        unused_.push_back(key);
    }
    if (!misspelt.empty()) throw BadInput(std::move(misspelt));
}

void UnusedKeys::report_to(Diagnostics& warnings) const {
    if (unused_.empty()) return;
    warnings.push_back({Severity::warning, first_,
                        fmt::format("this judge does not use the {} '{}'", unused_.size() > 1 ? "keys" : "key",
                                    truncate_text(join(unused_, "', '"), 2000))});
}

std::string text_or(const Yaml& map, const char* key, const std::string& default_value) {
    const Yaml* value = map.find(key);
    return value != nullptr ? value->text() : default_value;
}

void require_clics_id(const std::string& id, const Position& position) {
    if (is_clics_id(id)) return;
    const char* advice = "use at most 36 letters, digits, '_', '.' and '-', and do not start with '.' or '-'";
    throw BadInput(position, fmt::format("'{}' cannot be an id; {}", id, advice));
}

}  // namespace xorjudge::contest
