#include "base/secrets.hpp"

#include <sodium.h>

#include <array>

#include "base/errors.hpp"
#include "base/units.hpp"

namespace xorjudge {
namespace {

std::string random_text(std::string_view alphabet, std::size_t length) {
    check_syscall(sodium_init(), "start libsodium");
    std::string text(length, ' ');
    for (char& c : text) c = alphabet[randombytes_uniform(static_cast<std::uint32_t>(alphabet.size()))];
    return text;
}

}  // namespace

std::string random_token() {
    return random_text("0123456789abcdef", 64);
}

std::string random_password() {
    return random_text("abcdefghjkmnpqrstuvwxyz23456789", 12).insert(8, "-").insert(4, "-");
}

std::string hash_password(std::string_view password) {
    check_syscall(sodium_init(), "start libsodium");
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    check_syscall(crypto_pwhash_str(hash.data(), password.data(), password.size(), 1, mib(8).count), "hash a password");
    return hash.data();
}

bool verify_password(std::string_view password, const std::string& hash) {
    check_syscall(sodium_init(), "start libsodium");
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

bool secrets_equal(std::string_view left, std::string_view right) {
    return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

}  // namespace xorjudge
