#include "base/hash.hpp"

#include <sodium.h>

#include <array>
#include <cctype>

#include "base/text.hpp"

namespace xorjudge {
namespace {

template <std::size_t Size>
std::string to_hex(const std::array<unsigned char, Size>& bytes) {
    std::array<char, 2 * Size + 1> text{};
    return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

const unsigned char* raw(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

Digest compute_digest(std::string_view bytes) {
    return compute_digest(Content::from_string(std::string(bytes)));
}

Digest compute_digest(const Content& content) {
    static const int started = sodium_init();  // picks the processor's fastest code
    check_syscall(started, "start libsodium");
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, crypto_generichash_BYTES);
    content.for_each_chunk(
        [&](std::string_view chunk) { crypto_generichash_update(&state, raw(chunk), chunk.size()); });
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash_final(&state, hash.data(), hash.size());
    return to_hex(hash);
}

std::string to_base64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(text.data(), text.size(), raw(bytes), bytes.size(), sodium_base64_VARIANT_ORIGINAL);
    text.pop_back();
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    std::size_t length = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(),
                          " \r\n", &length, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
        return std::nullopt;
    bytes.resize(length);
    return bytes;
}

std::string sha256_hex(const Content& content) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    content.for_each_chunk(
        [&](std::string_view chunk) { crypto_hash_sha256_update(&state, raw(chunk), chunk.size()); });
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256_final(&state, hash.data());
    return to_hex(hash);
}

std::string sha512_hex(std::string_view bytes) {
    std::array<unsigned char, crypto_hash_sha512_BYTES> hash{};
    crypto_hash_sha512(hash.data(), raw(bytes), bytes.size());
    return to_hex(hash);
}

std::string stable_uuid(std::string_view bytes) {
    std::string text = compute_digest(bytes).substr(0, 32);
    text[12] = '4';
    text[16] = '8';
    for (const std::size_t place : {20UL, 16UL, 12UL, 8UL}) text.insert(place, "-");
    return text;
}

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
