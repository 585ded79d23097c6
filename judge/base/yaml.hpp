// YAML as a tree of text with positions. A scalar has no type until it is asked for one, so `no` and `010` stay
// names where a name is wanted. Every accessor throws BadInput with the file, the line and what to write instead.
//
// Limits: 16 MiB in a file, 64 levels, and 500,000 list items, keys and other separators. After aliases are expanded,
// a file may have a million values and 64 MiB of text.
#pragma once

#include <memory>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge {

// One value with all that is under it. It never changes after it is read.
class Yaml {
public:
    // A repeated key and a second document are errors. With `warnings` they are added there instead, and the last value
    // of a repeated key is used.
    static Yaml read(const fs::path& file, Diagnostics* warnings = nullptr);
    static Yaml parse(const std::string& text, const fs::path& file, Diagnostics* warnings = nullptr);

    bool is_null() const { return kind_ == Kind::null; }
    bool is_scalar() const { return kind_ == Kind::scalar; }
    bool is_list() const { return kind_ == Kind::list; }
    bool is_map() const { return kind_ == Kind::map; }
    // For a format in which "12" and 12 mean different things.
    bool is_quoted() const { return is_quoted_; }

    // The key that this value is under; a list's items have the list's.
    const std::string& key() const { return key_; }
    Position position() const { return {*file_, line_}; }
    [[noreturn]] void fail(const std::string& message) const { throw BadInput(position(), message); }

    const std::string& text() const;
    bool boolean() const;
    std::int64_t integer(std::int64_t min, std::int64_t max) const;
    double number(double min, double max) const;
    // The index of this value among `choices`, in any letter case.
    std::size_t choice(const Strings& choices) const;

    // A null value counts as an empty list or map.
    const std::vector<Yaml>& items() const;
    const std::vector<Yaml>& entries() const;
    Strings strings() const;
    // A list, or one value standing for a list of one.
    std::vector<Yaml> one_or_more() const { return is_list() || is_null() ? children_ : std::vector<Yaml>{*this}; }

    // The entry, unless it is absent or null.
    const Yaml* find(std::string_view key) const;
    const Yaml& at(std::string_view key) const;
    void allow_keys(const Strings& keys) const;
    // For our own formats: refuses a `version` that is newer than this judge.
    void require_version(std::int64_t newest) const;

    // A copy with `change` applied to each scalar.
    template <class Change>
    Yaml map_scalars(const Change& change) const {
        Yaml copy = *this;
        if (is_scalar()) copy.text_ = change(text_);
        for (Yaml& child : copy.children_) child = child.map_scalars(change);
        return copy;
    }

private:
    friend class YamlBuilder;
    enum class Kind { null, scalar, list, map };
    [[noreturn]] void fail_expected(const std::string& what) const;

    Kind kind_ = Kind::null;
    std::shared_ptr<const fs::path> file_;
    int line_ = 0;
    bool is_quoted_ = false;
    std::string key_;
    std::string text_;
    std::vector<Yaml> children_;
};

}  // namespace xorjudge
