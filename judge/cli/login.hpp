// A team's way in from a terminal. What worked is kept in login.yaml, for its owner alone, and used only for that
// address.
#pragma once

#include "base/json.hpp"
#include "cli/context.hpp"
#include "web/client.hpp"

namespace xorjudge {

// Fills in what `given` lacks from the environment, login.yaml, ~/.netrc and at last the terminal. Also gives the
// contest's id. Throws UsageError.
std::pair<http::Client, std::string> sign_in_to_contest(http::Login given);

// Throws what the server says, if it refused.
Json answer_of(const http::Answer& answer);

}  // namespace xorjudge
