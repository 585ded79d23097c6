// Finds out who sent a request, and protects browsers against requests that another site has forged (CSRF).
//
// A browser has a session cookie. A program uses Basic authentication, or a bearer token that it got with it. A worker
// sends the workers' token, which is valid only under /work.
#pragma once

#include "contest/server/routes/request_context.hpp"

namespace xorjudge::contest {

constexpr std::string_view sign_in_path = "/site/sign-in";
constexpr std::string_view sign_up_path = "/site/sign-up";

// Needs only the request's headers. One with no credentials is from a visitor. Throws ContestError for wrong ones.
Principal authenticate(const ServerContext& server, const http::Request& head);

// For a request that changes something. Throws ContestError if it comes from a page of another origin, or if it has a
// session cookie without the session's csrf_token() in X-CSRF-Token.
void check_csrf(const RequestContext& context);
std::string csrf_token(const std::string& session);

// The device is what the limits on wrong passwords count by.
ClientDevice identify_device(const ServerContext& server, const http::Request& request);
// Gives a browser the cookie that identify_device() reads, unless the browser already has the right one.
void set_device_cookie(const RequestContext& context, http::Response& response);
// `cookie` is NAME=VALUE, perhaps followed by a Max-Age. This adds the attributes that protect it.
void set_cookie(const ServerContext& server, http::Response& response, const std::string& cookie);

}  // namespace xorjudge::contest
