// The placeholders, such as {sources}, in the commands of languages.yaml.
#pragma once

#include <map>

#include "base/text.hpp"

namespace xorjudge::toolchain {

using Placeholders = std::map<std::string, Strings, std::less<>>;

// Fills in a command. A word that is just {name} becomes all of that name's words; inside a word it becomes the first.
// {name+N} and {name/N} do arithmetic. Other braces stay.
Strings expand_placeholders(const Strings& command, const Placeholders& values);

// Where a {name}, {name+N} or {name/N} lies in a word.
struct Placeholder {
    std::size_t start = std::string::npos;
    std::size_t size = 0;
    std::string name;
    std::string arithmetic;
};

// The first one at or after `from`. Its size is 0 if there is none.
Placeholder find_placeholder(const std::string& word, std::size_t from);

}  // namespace xorjudge::toolchain
