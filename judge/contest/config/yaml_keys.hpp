// Reads the keys of a contest's YAML files. The files may come from DOMjudge or another system, with keys that mean
// nothing to this judge.
#pragma once

#include "base/yaml.hpp"

namespace xorjudge::contest {

// Collects the keys of one file that the judge does not use. They get one warning together, but a misspelling of a key
// that it does use is an error.
class UnusedKeys {
public:
    // Both are lists of keys with spaces between them. `foreign` has the keys of other systems, which are never
    // misspellings.
    UnusedKeys(std::string_view known, std::string_view foreign)
        : known_(split_words(known)), foreign_(split_words(foreign)) {}

    // Throws BadInput for the misspellings.
    void check(const Yaml& map);
    void report_to(Diagnostics& warnings) const;

private:
    Strings known_;
    Strings foreign_;
    Strings unused_;
    Position first_;
};

// These throw BadInput.
std::string text_or(const Yaml& map, const char* key, const std::string& default_value = {});
void require_clics_id(const std::string& id, const Position& position);

// Gives the value's text to `read`. A UsageError from `read` becomes a BadInput at the value's position.
template <class Read>
auto from_scalar(const Yaml& value, const Read& read) try {
    return read(value.text());
} catch (const UsageError& error) {
    value.fail(error.what());
}

}  // namespace xorjudge::contest
