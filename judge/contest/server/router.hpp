// Takes each HTTP request to its route: the pages, their data under /site, the CLICS API under /api, and /work.
#pragma once

#include "contest/server/routes/request_context.hpp"

namespace xorjudge::contest {

// Authenticates a request from its headers, before its body is read, and returns what answers it. The body may have
// 32 MiB from a worker, 2 MiB from an account, and 4 KiB from anyone else. Any HTTP thread may call this. Neither this
// function nor the handler that it returns throws.
http::RequestHandler route_request(ServerContext& server, const http::Request& head);

}  // namespace xorjudge::contest
