// Turns values into bytes and back: messages to the sandbox helper, records in the cache, and problems that are sent to
// workers. The bytes follow the members of the structs, so only the same release of the judge can read them.
//
// It handles numbers, enums, durations, strings, paths, vectors, sets, maps, pairs, optionals, shared pointers,
// variants, Content, and plain structs of those. A plain struct needs no code: its members are found by reflection, so
// none can be forgotten. A class with constructors or a base lists them: `auto members() { return std::tie(a, b); }`.
// A function pointer is left out, and is read as null.
//
// Equal values give equal bytes, so the bytes can be part of a cache key. deserialize() checks every length against the
// input, and throws InternalError if the bytes are cut short or left over. It does not check the values of enums.
#pragma once

#include <boost/pfr/core.hpp>
#include <optional>
#include <tuple>
#include <variant>

#include "base/content.hpp"

namespace xorjudge {

// How a Content in the value is written and read, for example as its digest, or as its bytes with &Content::text and
// &Content::from_string. Passing these marks the bytes as going to another machine: each struct then also carries its
// number of members, so that a different build of the judge is noticed.
using ContentEncoder = std::function<std::string(const Content&)>;
using ContentDecoder = std::function<Content(const std::string&)>;

namespace serialization {

template <class Value, template <class...> class Template>
constexpr bool is_a = false;
template <class... Arguments, template <class...> class Template>
constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Value>
constexpr bool is_nullable = is_a<Value, std::optional> || is_a<Value, std::shared_ptr>;
template <class Value>
constexpr bool is_container = requires(Value value) {
    value.clear(), value.begin();
};
// Numbers, enums, durations and time points are copied as they lie in memory.
template <class Value>
constexpr bool is_raw = std::is_trivially_copyable_v<Value> && !std::is_aggregate_v<Value> && !is_a<Value, std::pair>;

// A tuple of references to the members.
template <class Value>
auto tie_members(Value& value) {
    if constexpr (requires { value.members(); }) {
        return value.members();
    } else {
        return boost::pfr::structure_tie(value);
    }
}

struct Writer {
    ContentEncoder encode;
    std::string bytes;

    template <class Value>
    void write(const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            write(value.size());
            bytes += value;
        } else if constexpr (std::is_same_v<Value, fs::path>) {
            write(value.native());
        } else if constexpr (std::is_same_v<Value, Content>) {
            write(encode(value));
        } else if constexpr (is_nullable<Value>) {
            write(static_cast<bool>(value));
            if (value) write(*value);
        } else if constexpr (is_a<Value, std::variant>) {
            write(value.index());
            std::visit([this](const auto& alternative) { this->write(alternative); }, value);
        } else if constexpr (is_a<Value, std::pair>) {
            write(value.first);
            write(value.second);
        } else if constexpr (is_container<Value>) {
            write(value.size());
            for (const auto& item : value) write(item);
        } else if constexpr (std::is_pointer_v<Value>) {
            static_assert(std::is_function_v<std::remove_pointer_t<Value>>);
        } else if constexpr (is_raw<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            const auto members = tie_members(const_cast<Value&>(value));
            if (encode) write(static_cast<std::uint8_t>(std::tuple_size_v<decltype(members)>));
            std::apply([&](const auto&... member) { (this->write(member), ...); }, members);
        }
    }
};

struct Reader {
    ContentDecoder decode;
    std::string_view bytes;

    static void require(bool condition) {
        if (!condition) throw InternalError("the data is damaged, or was written by another build of xorjudge");
    }

    std::string_view take(std::size_t count) {
        require(count <= bytes.size());
        return std::exchange(bytes, bytes.substr(count)).substr(0, count);
    }

    template <class Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

    template <std::size_t Index = 0, class Variant>
    void read_alternative(Variant& value, std::size_t index) {
        require(index < std::variant_size_v<Variant>);
        if (index == Index) return read(value.template emplace<Index>());
        if constexpr (Index + 1 < std::variant_size_v<Variant>) read_alternative<Index + 1>(value, index);
    }

    template <class Value>
    void read(Value& value) {
        if constexpr (std::is_same_v<Value, std::string> || std::is_same_v<Value, fs::path>) {
            value = take(next<std::size_t>());
        } else if constexpr (std::is_same_v<Value, Content>) {
            value = decode(next<std::string>());
        } else if constexpr (std::is_same_v<Value, bool>) {
            value = take(1) != std::string_view("\0", 1);
        } else if constexpr (is_nullable<Value>) {
            using Inner = std::remove_cvref_t<decltype(*value)>;
            value.reset();
            if (!next<bool>()) return;
            if constexpr (is_a<Value, std::optional>) value = next<Inner>();
            if constexpr (is_a<Value, std::shared_ptr>) value = std::make_shared<Inner>(next<Inner>());
        } else if constexpr (is_a<Value, std::variant>) {
            read_alternative(value, next<std::size_t>());
        } else if constexpr (is_a<Value, std::pair>) {
            read(value.first);
            read(value.second);
        } else if constexpr (is_container<Value>) {
            value.clear();
            auto count = next<std::size_t>();
            require(count <= bytes.size());
            for (; count > 0; --count) {
                if constexpr (requires { typename Value::mapped_type; }) {
                    read(value[next<typename Value::key_type>()]);
                } else {
                    value.insert(value.end(), next<typename Value::value_type>());
                }
            }
        } else if constexpr (std::is_pointer_v<Value>) {
            value = nullptr;
        } else if constexpr (is_raw<Value>) {
            take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        } else {
            const auto members = tie_members(value);
            if (decode) require(next<std::uint8_t>() == std::tuple_size_v<decltype(members)>);
            std::apply([&](auto&... member) { (this->read(member), ...); }, members);
        }
    }
};

}  // namespace serialization

template <class Value>
std::string serialize(const Value& value, ContentEncoder encode = {}) {
    serialization::Writer writer{std::move(encode)};
    writer.write(value);
    return std::move(writer.bytes);
}

template <class Value>
Value deserialize(std::string_view bytes, ContentDecoder decode = {}) {
    serialization::Reader reader{std::move(decode), bytes};
    auto value = reader.next<Value>();
    serialization::Reader::require(reader.bytes.empty());
    return value;
}

}  // namespace xorjudge
