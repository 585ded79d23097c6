// The first byte chooses the flags. An answer and an output follow, with `|` between them.
#include "problem/default_checker.hpp"

#include <algorithm>

#include "tests/fuzz/fuzz.hpp"

namespace xorjudge::testing {

void fuzz(const std::string& bytes) {
    if (bytes.empty()) return;
    const std::size_t bar = std::min(bytes.find('|', 1), bytes.size());
    const std::string answer = bytes.substr(1, bar - 1);
    const std::string output = bytes.substr(std::min(bar + 1, bytes.size()));
    CheckerFlags flags{(bytes[0] & 1) != 0, (bytes[0] & 2) != 0};
    const auto accepts = [&](const std::string& text) {
        const auto difference = compare_output(Content::from_string(answer), Content::from_string(text), flags);
        require_property(!difference || difference->message.size() < 2000, "a message is short");
        return !difference;
    };
    const auto reduced = [&](const std::string& text) {
        const std::string folded = flags.case_sensitive ? text : lowercase(text);
        return flags.space_change_sensitive ? Strings{folded} : split_words(folded);
    };
    const bool is_equal = answer == output || reduced(std::string(without_byte_order_mark(answer))) == reduced(output);
    require_property(accepts(output) == is_equal, "with no tolerance it agrees with comparing words");
    if ((bytes[0] & 4) != 0) flags.absolute_tolerance = 1e-6;
    if ((bytes[0] & 8) != 0) flags.relative_tolerance = 1e-6;
    require_property(accepts(answer), "the answer itself is right");
    require_property(accepts(output) || !is_equal, "a tolerance only forgives");
}

}  // namespace xorjudge::testing
