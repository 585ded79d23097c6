#include "contest/server/startup_server.hpp"

#include <fmt/core.h>

#include "contest/server/routes/responses.hpp"
#include "report/html.hpp"

namespace xorjudge::contest {
namespace {

// Returns a router for http::Server.
auto startup_router(const std::string& progress) {
    return [page = report::render_html("startup", {{"progress", progress}})](const http::Request& head) {
        http::Response response = error_response(503, "the server is preparing the contest; try again in a moment");
        if (!is_one_of(split(head.path + "//", '/')[1], {"api", "site", "work", "metrics", "assets"}))
            response = http::text_response(503, "text/html; charset=utf-8", page);
        response.headers = {{"Retry-After", "2"},
                            {"Cache-Control", "no-store"},
                            {"Access-Control-Allow-Origin", "*"},
                            {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"}};
        return always_respond(response);
    };
}

}  // namespace

StartupServer::StartupServer(http::Listener listener, const http::Settings& settings) : port_(listener.port()) {
    for (const std::string& host : listener.hosts())
        urls_.push_back(fmt::format("{}://{}:{}/", settings.key.empty() ? "http" : "https", host, listener.port()));
    if (!listener.is_loopback()) external_hosts_ = listener.hosts();
    server_ = std::make_unique<http::Server>(std::move(listener), settings, startup_router({}));
}

void StartupServer::show_progress(const std::string& progress) {
    server_->set_router(startup_router(progress));
}

}  // namespace xorjudge::contest
