#include "contest/server/routes/responses.hpp"

#include <algorithm>

#include "base/sqlite.hpp"
#include "contest/model/error.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src "
    "'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

unsigned http_status(ErrorKind kind) {
    switch (kind) {
        case ErrorKind::invalid: return 400;
        case ErrorKind::unauthenticated: return 401;
        case ErrorKind::forbidden: return 403;
        case ErrorKind::not_found: return 404;
        case ErrorKind::conflict: return 409;
        case ErrorKind::too_large: return 413;
        case ErrorKind::key_reused: return 422;
        case ErrorKind::rate_limited: return 429;
        case ErrorKind::unavailable: return 503;
    }
    return 500;
}

}  // namespace

http::Response json_response(const Json& document, unsigned status) {
    return http::text_response(status, "application/json", dump_json(document));
}

http::Response download_response(const std::string& name, const Content& content, const std::string& type) {
    http::Response response = http::text_response(200, type, content.path().empty() ? content.text() : "");
    response.file = content.path();
    std::string safe_name = fs::path(name).filename();
    for (char& c : safe_name) c = is_word_char(c) || c == '.' || c == '-' ? c : '_';
    response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + safe_name + '"');
    return response;
}

http::Response error_response(unsigned status, const std::string& message) {
    return json_response({{"code", status}, {"message", printable(message)}}, status);
}

http::Response exception_response(const std::exception& error, bool is_jury) {
    if (const auto* refusal = dynamic_cast<const ContestError*>(&error))
        return error_response(http_status(refusal->kind), error.what());
    if (dynamic_cast<const UsageError*>(&error) != nullptr) return error_response(400, error.what());
    if (dynamic_cast<const DiskFull*>(&error) != nullptr)
        return error_response(507,
                              "the server's disk is full, so this was not saved; tell the jury, and send it again");
    std::fputs(("internal error: " + printable(error.what()) + "\n").c_str(), stderr);
    return error_response(500, is_jury ? error.what() : "the server had an internal error; tell the jury");
}

http::RequestHandler always_respond(const http::Response& response) {
    const auto respond = [response](const auto&...) { return response; };
    return {.max_body_size = {}, .respond = respond, .too_large = respond};
}

http::Response with_default_headers(const http::Request& request, http::Response response) {
    if (response.deferred) return response;
    const auto add = [&](const char* name, const char* value) {
        if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) == 0)
            response.headers.emplace_back(name, value);
    };
    add("Content-Security-Policy", content_security_policy);
    add("Cache-Control", "no-store");
    add("Referrer-Policy", "same-origin");
    if (response.status == 429) add("Retry-After", "10");
    if (response.status == 401 && request.path == "/metrics") add("WWW-Authenticate", R"(Basic realm="contest")");
    if (!request.path.starts_with("/api")) return response;
    add("Access-Control-Allow-Origin", "*");
    // The contest's own pages do not get this header, because the browser would then show its own password dialog.
    if (response.status == 401 && !request.headers.contains("x-csrf-token"))
        add("WWW-Authenticate", R"(Basic realm="contest", charset="UTF-8")");
    return response;
}

}  // namespace xorjudge::contest
