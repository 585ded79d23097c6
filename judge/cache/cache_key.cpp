#include "cache/cache_key.hpp"

#include <map>

#include "base/serialize.hpp"
#include "base/text.hpp"

namespace xorjudge {

Recipe::Recipe(std::string kind, std::string task) : task_(std::move(task)) {
    with("the kind of work", std::move(kind));
    with("the judge's version", XORJUDGE_VERSION);
}

Recipe& Recipe::with(std::string name, std::string value) {
    parts_.push_back({std::move(name), std::move(value)});
    return *this;
}

Digest Recipe::key() const {
    return digest_of(pack(parts_));
}

std::string Recipe::summary() const {
    std::vector<Part> hashed = parts_;
    for (Part& part : hashed) part.value = digest_of(part.value);
    return pack(hashed);
}

std::string Recipe::changes_since(std::string_view summary) const {
    std::map<std::string, std::string> before;
    for (Part& part : unpack<std::vector<Part>>(summary)) before[part.name] = std::move(part.value);
    Words changes;
    for (const Part& part : parts_) {
        const auto old = before.extract(part.name);
        if (old.empty()) {
            changes.push_back(part.name + " is new");
        } else if (old.mapped() != digest_of(part.value)) {
            changes.push_back(part.name + " changed");
        }
    }
    for (const auto& [name, value] : before) changes.push_back(name + " is gone");
    return join(changes, ", ");
}

}  // namespace xorjudge
