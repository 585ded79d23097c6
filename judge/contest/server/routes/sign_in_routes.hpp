// Signing in and out: a browser's session, and the token that `judge submit` keeps in place of a password.
#pragma once

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {

std::vector<Route> sign_in_routes();

// Who is trying a password, for the limits on guessing.
ClientDevice identify_device(const ServerContext& server, const http::Request& request);
// Gives a browser the cookie by which device_of() knows it, unless it has the right one.
void set_device_cookie(const RequestContext& context, http::Response& response);

}  // namespace xorjudge::contest
