// Writes JSON that is safe to print, and reads JSON within limits.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "base/errors.hpp"

namespace xorjudge {

using Json = nlohmann::ordered_json;

// Writes plain ASCII, so that no string can control a terminal.
std::string dump_json(const Json& document);

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

// Limits: 16 levels, 1,000 keys in an object, and 4,000,000 values. Throws UsageError, as do those below.
Json parse_json(std::string_view text);

// Null where there is no such member.
const Json& member(const Json& object, const char* key);
// Empty if it is null and not required.
std::string text_member(const Json& object, const char* key, bool required = false);

}  // namespace xorjudge
