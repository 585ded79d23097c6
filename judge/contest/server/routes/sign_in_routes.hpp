// Signing in and out: a browser's session, and the token that `judge submit` keeps in place of a password.
#pragma once

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {

std::vector<Route> sign_in_routes();

// Who is trying a password, for the limits on guessing.
Device device_of(const Grounds& grounds, const http::Request& request);
// Gives a browser the cookie by which device_of() knows it, unless it has the right one.
void recognise_browser(const Call& call, http::Response& response);

}  // namespace xorjudge::contest
