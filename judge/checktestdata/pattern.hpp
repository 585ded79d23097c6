// The regular expressions of the command REGEX: POSIX's extended syntax, on bytes.
#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "checktestdata/limits.hpp"

namespace re2 {
class RE2;
}

namespace xorjudge::checktestdata {

// A compiled regular expression. RE2 does the matching, without recursion and in a time that is linear in the text.
class Pattern {
public:
    // A set of characters that is repeated, such as [a-z]{1,1000000}. Most patterns are a row of these, in which none
    // ever has to give a character back to the next. They need no RE2, and so their counts may be of any size.
    struct RepeatedSet {
        std::bitset<256> characters;
        std::size_t min = 1;
        std::size_t max = 1;
    };

    // Throws ScriptError.
    Pattern(std::string_view text, const Limits& limits);

    // The length of the match at the start of the input.
    std::optional<std::size_t> match(std::string_view input) const;

private:
    std::vector<RepeatedSet> sets_;  // if there is no `compiled_`
    std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace xorjudge::checktestdata
