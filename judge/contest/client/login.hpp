// Signs a team in from a terminal. The password is exchanged for a token, which is saved. The token is later sent only
// to the same address, certificate and contest.
#pragma once

#include "contest/client/server_trust.hpp"

namespace xorjudge::contest {

struct SignInOptions {
    ConnectionOptions server;
    std::string username;
    fs::path settings_folder;  // Where login.yaml is.
};

struct SignedIn {
    http::Client client;
    std::string contest;  // The contest's id.
    // Whether the server counts a repeated submission only once. Other CLICS servers do not, and they issue no tokens.
    bool is_idempotent = false;
};

// What `options` lacks is taken from the environment, login.yaml, ~/.netrc or else the terminal. Throws UsageError.
SignedIn sign_in_to_contest(SignInOptions options);

// Asks the server to revoke the saved token. Throws InternalError or UsageError if the token was not revoked.
void revoke_token(const SavedLogin& saved, const fs::path& settings_folder);

}  // namespace xorjudge::contest
