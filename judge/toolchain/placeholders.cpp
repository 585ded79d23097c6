#include "toolchain/placeholders.hpp"

#include <algorithm>

namespace xorjudge::toolchain {

Placeholder find_placeholder(const std::string& word, std::size_t from) {
    for (std::size_t open = from; (open = word.find('{', open)) != std::string::npos; ++open) {
        const std::size_t sign = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
        if (sign == std::string::npos || sign == open + 1) continue;
        const bool computes = word[sign] == '+' || word[sign] == '/';
        const std::size_t close = computes ? word.find_first_not_of("0123456789", sign + 1) : sign;
        if (close == std::string::npos || word[close] != '}') continue;
        return {open, close + 1 - open, word.substr(open + 1, sign - open - 1), word.substr(sign, close - sign)};
    }
    return {};
}

Strings expand_placeholders(const Strings& command, const Placeholders& values) {
    Strings expanded;
    for (std::string word : command) {
        Placeholder at = find_placeholder(word, 0);
        if (const auto whole = values.find(at.name);
            whole != values.end() && at.size == word.size() && at.arithmetic.empty()) {
            expanded.insert(expanded.end(), whole->second.begin(), whole->second.end());
            continue;
        }
        while (at.size > 0) {
            const auto found = values.find(at.name);
            std::string value = found == values.end()   ? word.substr(at.start, at.size)
                                : found->second.empty() ? ""
                                                        : found->second.front();
            if (const auto number = parse_integer(value); number && !at.arithmetic.empty()) {
                const std::int64_t operand =
                    std::clamp<std::int64_t>(parse_integer(at.arithmetic.substr(1)).value_or(1), 1, 1 << 30);
                value = std::to_string(at.arithmetic.front() == '+' ? *number + operand
                                                                    : (*number + operand - 1) / operand);
            }
            word.replace(at.start, at.size, value);
            at = find_placeholder(word, at.start + value.size());
        }
        expanded.push_back(std::move(word));
    }
    return expanded;
}

}  // namespace xorjudge::toolchain
