// Parses a generator's `name=value` arguments. A missing, repeated, malformed or unused argument throws a Fault.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "generators/errors.hpp"
#include "generators/numbers.hpp"
#include "generators/tape.hpp"

namespace xorjudge::setter {

class Arguments {
public:
    Arguments(int argc, const char* const* argv) {
        for (int position = 1; position < argc; ++position) {
            const std::string_view argument = argv[position];
            const std::size_t equals = argument.find('=');
            ensure(equals != 0 && equals != std::string_view::npos, "write the argument ", quote(argument),
                   " as name=value");
            const std::string_view name = argument.substr(0, equals);
            ensure(find(name) == nullptr, "the argument ", quote(name), " is given twice");
            given_.push_back({name, argument.substr(equals + 1)});
        }
    }

    bool has(std::string_view name) {
        if (!was_asked_for(name)) asked_for_.emplace_back(name);
        return find(name) != nullptr;
    }

    std::string_view text(std::string_view name) {
        ensure(has(name), "the argument ", name, "=... is missing");
        return find(name)->value;
    }

    template <std::integral Integer = std::int64_t>
    Integer integer(std::string_view name, std::type_identity_t<Integer> low, std::type_identity_t<Integer> high) {
        const std::string_view value = text(name);
        // When `judge stress` lowers one argument, the next may no longer fit its bounds. It is then clamped.
        using Limits = std::numeric_limits<Integer>;
        const Parsed<Integer> parsed =
            tape_ == nullptr ? parse_integer(value, low, high) : parse_integer(value, Limits::min(), Limits::max());
        ensure(parsed.flaw.empty(), "argument ", name, ": ", quote(value), " ", parsed.flaw);
        return lowered(parsed.value, low, high);
    }

    template <std::integral Integer = std::int64_t>
    Integer integer_or(std::string_view name, std::type_identity_t<Integer> low, std::type_identity_t<Integer> high,
                       std::type_identity_t<Integer> fallback) {
        return has(name) ? integer<Integer>(name, low, high) : lowered<Integer>(fallback, low, high);
    }

    /// Lets `judge stress` lower each integer argument that is read after this call, within its bounds.
    void follow(Tape* tape) { tape_ = tape; }

    std::string_view one_of(std::string_view name, std::initializer_list<std::string_view> choices) {
        const std::string_view value = text(name);
        for (const std::string_view choice : choices) {
            if (choice == value) return value;
        }
        throw Fault(concat("argument ", name, ": ", quote(value), " is not one of ", quote_all(choices)));
    }

    /// Throws a Fault if an argument was never read. Otherwise a misspelt optional argument would go unnoticed.
    void ensure_all_used() const {
        for (const Given& argument : given_) {
            ensure(was_asked_for(argument.name), "unknown argument ", quote(argument.name), "; this generator takes ",
                   quote_all(asked_for_));
        }
    }

private:
    struct Given {
        std::string_view name;
        std::string_view value;
    };

    template <std::integral Integer>
    Integer lowered(Integer value, Integer low, Integer high) {
        if (tape_ == nullptr) return value;
        ensure(low <= high, "no integer lies in [", low, ", ", high, "]");
        if (value < low) value = low;
        if (value > high) value = high;
        const auto least = static_cast<std::uint64_t>(low);
        return static_cast<Integer>(least + tape_->capped(static_cast<std::uint64_t>(value) - least));
    }

    const Given* find(std::string_view name) const {
        for (const Given& argument : given_) {
            if (argument.name == name) return &argument;
        }
        return nullptr;
    }

    bool was_asked_for(std::string_view name) const {
        for (const std::string& asked : asked_for_) {
            if (asked == name) return true;
        }
        return false;
    }

    std::vector<Given> given_;
    std::vector<std::string> asked_for_;
    Tape* tape_ = nullptr;
};

}  // namespace xorjudge::setter
