#include "base/fingerprint.hpp"

#include <cctype>

#include "base/text.hpp"

namespace xorjudge {

std::optional<std::string> parse_fingerprint(std::string_view text) {
    std::string digits = lowercase(text.substr(text.find('=') + 1));
    std::erase_if(digits, [](char c) { return is_space(c) || c == ':' || c == '-'; });
    if (digits.starts_with("sha256")) digits.erase(0, 6);
    if (digits.size() != 64 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
    std::string fingerprint;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i > 0 && i % 2 == 0) fingerprint += ':';
        fingerprint += static_cast<char>(std::toupper(digits[i]));
    }
    return fingerprint;
}

}  // namespace xorjudge
