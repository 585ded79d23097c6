#include "base/hash.hpp"

#include <sodium.h>

#include <array>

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

class Hasher {
public:
    Hasher() {
        static const int started = sodium_init();  // picks the processor's fastest code
        check_syscall(started, "start libsodium");
        crypto_generichash_init(&state_, nullptr, 0, crypto_generichash_BYTES);
    }
    void add(std::string_view bytes) { crypto_generichash_update(&state_, raw(bytes), bytes.size()); }
    Digest finish() {
        std::array<unsigned char, crypto_generichash_BYTES> hash{};
        crypto_generichash_final(&state_, hash.data(), hash.size());
        return to_hex(hash);
    }

private:
    crypto_generichash_state state_{};
};

}  // namespace

Digest compute_digest(std::string_view bytes) {
    Hasher hasher;
    hasher.add(bytes);
    return hasher.finish();
}

Digest compute_digest(const Content& content) {
    Hasher hasher;
    ContentReader reader(content);
    for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) hasher.add(piece);
    return hasher.finish();
}

std::string to_base64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                      sodium_base64_VARIANT_ORIGINAL);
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
    ContentReader reader(content);
    for (auto piece = reader.next(); !piece.empty(); piece = reader.next())
        crypto_hash_sha256_update(&state, raw(piece), piece.size());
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

}  // namespace xorjudge
