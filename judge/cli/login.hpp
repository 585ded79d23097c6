// A team's way in from a terminal. The password is exchanged for a token, which is saved, and which is sent only to the
// same address, certificate and contest.
#pragma once

#include "cli/server_trust.hpp"

namespace xorjudge::cli {

struct SignInOptions {
    ServerOptions server;
    std::string username;
};

struct SignedIn {
    http::Client client;
    std::string contest;  // its id
    // Whether the server takes a repeated submission once. Other CLICS servers do not, and issue no tokens either.
    bool is_idempotent = false;
};

// Fills in what `options` lacks from the environment, login.yaml, ~/.netrc and at last the terminal. Throws UsageError.
SignedIn sign_in_to_contest(SignInOptions options);

// Has the server revoke the saved token. Throws a Fault or a UsageError if it has not.
void revoke_token(const SavedLogin& saved);

}  // namespace xorjudge::cli
