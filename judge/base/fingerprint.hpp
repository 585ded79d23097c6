// The SHA-256 fingerprint of a certificate, written as "9F:04:...:C2".
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace xorjudge {

// Takes either letter case, with colons, spaces or nothing between the digits, and a label such as "SHA256
// Fingerprint=".
std::optional<std::string> parse_fingerprint(std::string_view text);

}  // namespace xorjudge
