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

// Compares in constant time, so that the time does not reveal where they differ.
bool secrets_equal(std::string_view left, std::string_view right);

}  // namespace xorjudge
