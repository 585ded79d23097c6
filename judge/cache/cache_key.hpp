// Everything that a cached result depends on, each part under a name. The parts make the key; their names let the
// cache say which of them changed.
#pragma once

#include "base/hash.hpp"

namespace xorjudge::cache {

class CacheKey {
public:
    // `task` names the work for people ("compile a.cpp") and is no part of the key; `kind` is.
    CacheKey(std::string kind, std::string task);

    CacheKey& with(std::string name, std::string value);

    const std::string& task() const { return task_; }
    Digest digest() const;

    // The parts in a short form, and how this key differs from such a form.
    std::string summary() const;
    std::string changes_since(std::string_view summary) const;

private:
    struct Part {
        std::string name;
        std::string value;
    };
    std::string task_;
    std::vector<Part> parts_;
};

}  // namespace xorjudge::cache
