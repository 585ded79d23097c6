// Passwords and tokens.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge {

// 256 bits, in hexadecimal.
std::string random_token();
// Such as "k7mq-x2hw-9fpd": 59 bits, with no characters that look alike.
std::string random_password();

// Argon2id with a salt. It takes a few milliseconds and no more, since all the teams sign in at once.
std::string hash_password(std::string_view password);
bool verify_password(std::string_view password, const std::string& hash);

// In a time that does not tell where they differ.
bool secrets_equal(std::string_view one, std::string_view other);

}  // namespace xorjudge
