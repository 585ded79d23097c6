// Makes the server's HTTP responses. This is the only place where an error gets its HTTP status.
#pragma once

#include "base/json.hpp"
#include "http/server.hpp"

namespace xorjudge::contest {

http::Response json_response(const Json& document = Json::object(), unsigned status = 200);
// A browser saves this under `name`, and never shows it as a page.
http::Response download_response(const std::string& name, const Content& content,
                                 const std::string& type = "application/octet-stream");

// {"code": status, "message": message}, as the CLICS API has it.
http::Response error_response(unsigned status, const std::string& message);
// The response for what a handler has thrown. An internal error is printed, and only the jury is sent its details.
http::Response exception_response(const std::exception& error, bool is_jury);

// A handler that gives this response whatever the request's body is.
http::RequestHandler always_respond(const http::Response& response);

// Adds the security and caching headers that the response does not have yet.
http::Response with_default_headers(const http::Request& request, http::Response response);

}  // namespace xorjudge::contest
