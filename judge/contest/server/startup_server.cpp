#include "contest/server/startup_server.hpp"

#include <fmt/core.h>

#include "contest/server/routes/responses.hpp"
#include "report/html.hpp"

namespace xorjudge::contest {
namespace {

http::Response startup_response(const std::string& path, const std::string& page) {
    const bool is_for_program = is_one_of(split(path + "//", '/')[1], {"api", "site", "work", "metrics", "assets"});
    http::Response response = error_response(503, "the server is preparing the contest; try again in a moment");
    if (!is_for_program) response = http::text_response(503, "text/html; charset=utf-8", page);
    response.headers = {{"Retry-After", "2"},
                        {"Cache-Control", "no-store"},
                        {"Access-Control-Allow-Origin", "*"},
                        {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"}};
    return response;
}

}  // namespace

StartupServer::StartupServer(http::Listener listener, const http::Settings& settings) : port_(listener.port()) {
    for (const std::string& host : listener.hosts())
        urls_.push_back(fmt::format("{}://{}:{}/", settings.key.empty() ? "http" : "https", host, listener.port()));
    if (!listener.is_loopback()) external_hosts_ = listener.hosts();
    show_progress({});
    const auto route = [page = page_](const http::Request& head) {
        const std::lock_guard lock(page->mutex);
        return always_respond(startup_response(head.path, page->html));
    };
    server_ = std::make_unique<http::Server>(std::move(listener), settings, route);
}

void StartupServer::show_progress(const std::string& progress) {
    const std::lock_guard lock(page_->mutex);
    page_->html = report::render_html("startup", {{"progress", progress}});
}

}  // namespace xorjudge::contest
