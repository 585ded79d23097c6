// login.yaml: the server that `judge submit` used last, and the token that it issued. For its owner alone.
#pragma once

#include "http/client.hpp"

namespace xorjudge::cli {

struct SavedLogin {
    std::string url;
    std::string certificate;
    std::string fingerprint;
    std::string contest;  // its id
    std::string username;
    std::string token;
    std::string password;  // read from a file of version 1, to be exchanged for a token; never written
};

// Empty if there is none. Throws BadInput.
SavedLogin read_saved_login();
void save_login(const SavedLogin& login);
void remove_saved_login();

}  // namespace xorjudge::cli
