// Hashes and their encodings. A Digest is BLAKE2b-256 in hexadecimal, as `b2sum -l 256` prints it.
#pragma once

#include <optional>

#include "base/content.hpp"

namespace xorjudge {

using Digest = std::string;

Digest compute_digest(std::string_view bytes);
Digest compute_digest(const Content& content);

// In the form of a random UUID, but the same for the same bytes.
std::string stable_uuid(std::string_view bytes);

std::string sha256_hex(const Content& content);
std::string sha512_hex(std::string_view bytes);
std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

// The SHA-256 fingerprint of a certificate, as "9F:04:...:C2". It accepts either letter case, with colons, spaces or
// nothing between the digits, and a label such as "SHA256 Fingerprint=".
std::optional<std::string> parse_fingerprint(std::string_view text);

}  // namespace xorjudge
