// Everything that a cached result depends on, each part under a name. The parts make the key; their names let the
// cache say which of them changed.
#pragma once

#include "base/hash.hpp"

namespace xorjudge::cache {

// The key of one cache record: a list of named parts, and their digest.
class CacheKey {
public:
    // `kind` is a part of the key. `description` is not: it names the work for people, as in "compile a.cpp".
    CacheKey(std::string kind, std::string description);

    CacheKey& with(std::string name, std::string value);

    const std::string& description() const { return description_; }
    Digest digest() const;

    // The parts in a short form, and how this key differs from such a form.
    std::string summary() const;
    std::string changes_since(std::string_view summary) const;

private:
    struct Part {
        std::string name;
        std::string value;
    };
    std::string description_;
    std::vector<Part> parts_;
};

}  // namespace xorjudge::cache
