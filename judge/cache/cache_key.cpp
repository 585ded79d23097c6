#include "cache/cache_key.hpp"

#include <map>

#include "base/serialize.hpp"
#include "base/text.hpp"

namespace xorjudge::cache {

CacheKey::CacheKey(std::string kind, std::string description) : description_(std::move(description)) {
    with("the kind of work", std::move(kind));
    with("the judge's version", XORJUDGE_VERSION);
    with("the format of records", "3");  // raise it when a struct that records hold changes within a release
}

CacheKey& CacheKey::with(std::string name, std::string value) {
    parts_.push_back({std::move(name), std::move(value)});
    return *this;
}

Digest CacheKey::digest() const {
    return compute_digest(serialize(parts_));
}

std::string CacheKey::summary() const {
    std::vector<Part> hashed = parts_;
    for (Part& part : hashed) part.value = compute_digest(part.value);
    return serialize(hashed);
}

std::string CacheKey::changes_since(std::string_view summary) const {
    std::map<std::string, std::string> before;
    for (Part& part : deserialize<std::vector<Part>>(summary)) before[part.name] = std::move(part.value);
    Strings changes;
    for (const Part& part : parts_) {
        const auto old = before.extract(part.name);
        if (old.empty()) {
            changes.push_back(part.name + " is new");
        } else if (old.mapped() != compute_digest(part.value)) {
            changes.push_back(part.name + " changed");
        }
    }
    for (const auto& [name, value] : before) changes.push_back(name + " is gone");
    return join(changes, ", ");
}

}  // namespace xorjudge::cache
