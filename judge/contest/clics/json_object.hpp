// Makes the JSON objects of which a large contest needs very many.
#pragma once

#include "base/json.hpp"

namespace xorjudge::contest {

// Like Json{{key, value}, ...}, but several times quicker. That form makes an array for each member, and an object
// copies all its members whenever it grows. This object has room for `more` members besides.
inline Json json_object(std::initializer_list<std::pair<const char*, Json>> members, std::size_t more = 0) {
    Json object = Json::object();
    auto& stored = object.get_ref<Json::object_t&>();
    stored.reserve(members.size() + more);
    for (const auto& [key, value] : members) stored.emplace_back(key, value);
    return object;
}

}  // namespace xorjudge::contest
