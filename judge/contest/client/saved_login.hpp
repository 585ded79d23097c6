// login.yaml: the server that `judge submit` used last, and the token that the server issued. Only the file's owner can
// read it.
#pragma once

#include "http/client.hpp"

namespace xorjudge::contest {

struct SavedLogin {
    std::string url;
    std::string certificate;
    std::string fingerprint;
    std::string contest;  // The contest's id.
    std::string username;
    std::string token;
    std::string password;  // Only version 1 of the file has this. It is exchanged for a token, and is never written.
};

// `folder` is the user's settings folder. It is empty if the user has none, and nothing is saved then.
// All fields are empty if there is no file. Throws BadInput.
SavedLogin read_saved_login(const fs::path& folder);
void save_login(const fs::path& folder, const SavedLogin& login);
void remove_saved_login(const fs::path& folder);

}  // namespace xorjudge::contest
