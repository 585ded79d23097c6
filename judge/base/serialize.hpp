// A flat sequence of values as bytes, for messages to the sandbox's helpers and records in the cache. Both ends are
// the same build on the same host, so plain values go as they lie in memory.
//
// A struct with strings or vectors takes part by listing its members: `auto members() { return std::tie(a, b); }`.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "base/errors.hpp"

namespace xorjudge {
namespace packet_detail {

template <class Value>
void put(std::string& bytes, const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        put(bytes, value.size());
        bytes += value;
    } else if constexpr (requires { value.size(); }) {
        put(bytes, value.size());
        for (const auto& item : value) put(bytes, item);
    } else {
        std::apply([&](const auto&... member) { (put(bytes, member), ...); }, const_cast<Value&>(value).members());
    }
}

inline std::string_view take(std::string_view& bytes, std::size_t count) {
    if (bytes.size() < count) throw InternalError("a packet is cut short");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <class Value>
void get(std::string_view& bytes, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        take(bytes, sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    } else if constexpr (requires { value.size(); }) {
        std::size_t count = 0;
        get(bytes, count);
        if constexpr (std::is_same_v<Value, std::string>) {
            value = take(bytes, count);
        } else {
            while (count-- > 0) get(bytes, value.emplace_back());
        }
    } else {
        std::apply([&](auto&... member) { (get(bytes, member), ...); }, value.members());
    }
}

}  // namespace packet_detail

template <class Value>
std::string serialize(const Value& value) {
    std::string bytes;
    packet_detail::put(bytes, value);
    return bytes;
}

template <class Value>
Value deserialize(std::string_view bytes) {
    Value value{};
    packet_detail::get(bytes, value);
    return value;
}

}  // namespace xorjudge
