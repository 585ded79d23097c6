#include "base/json.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace xorjudge {
namespace {

constexpr int max_json_values = 4'000'000;

// The library's own hook for this takes quadratic time on a long array.
void check_json_limits(std::string_view text) {
    std::vector<int> keys{0};
    int values = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            i += c == '\\' ? 1 : 0;
            continue;
        }
        if ((c == ',' || c == '{' || c == '[') && ++values > max_json_values)
            throw UsageError("the JSON has over 4,000,000 values");
        if (c == '{' || c == '[') keys.push_back(0);
        if ((c == '}' || c == ']') && keys.size() > 1) keys.pop_back();
        if (keys.size() > 17 || (c == ':' && ++keys.back() > 1000))
            throw UsageError("the JSON is over 16 levels deep, or has over 1,000 keys in one object");
    }
}

}  // namespace

std::string dump_json(const Json& document) {
    return document.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json parse_json(std::string_view text) {
    check_json_limits(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        throw UsageError(fmt::format("this is not JSON: {}", truncate_text(error.what(), 200)));
    }
}

const Json& member(const Json& object, const char* key) {
    static const Json nothing;
    const auto found = object.find(key);
    return found != object.end() ? *found : nothing;
}

std::string text_member(const Json& object, const char* key, bool required) {
    const Json& value = member(object, key);
    if (value.is_null() && !required) return {};
    if (!value.is_string()) throw UsageError(fmt::format("'{}' must be a string", key));
    return value.get<std::string>();
}

}  // namespace xorjudge
