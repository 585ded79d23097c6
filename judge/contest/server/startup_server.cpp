#include "contest/server/startup_server.hpp"

#include <fmt/core.h>

#include "base/json.hpp"

namespace xorjudge::contest {
namespace {

http::Response startup_page(const std::string& progress) {
    return http::text_response(503, "text/html; charset=utf-8",
                               fmt::format(R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="2">
<title>Preparing the contest</title>
<body style="font-family: system-ui, sans-serif; text-align: center; margin-top: 20vh">
<h1>The server is preparing the contest</h1>
<p>{}</p>
<p>This page reloads by itself.</p>
)",
                                           escape_html(progress)));
}

http::Response startup_response(const std::string& path, const std::string& progress) {
    const bool is_for_program = is_one_of(split(path + "//", '/')[1], {"api", "site", "work", "metrics", "assets"});
    const Json refusal{{"code", 503}, {"message", "the server is preparing the contest; try again in a moment"}};
    http::Response response =
        is_for_program ? http::text_response(503, "application/json", dump_json(refusal)) : startup_page(progress);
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
    server_ =
        std::make_unique<http::Server>(std::move(listener), settings, [shown = progress_](const http::Request& head) {
            const std::lock_guard lock(shown->mutex);
            const auto answer = [response = startup_response(head.path, shown->progress)](const auto&...) {
                return response;
            };
            return http::RequestHandler{.max_body_size = {}, .respond = answer, .too_large = answer};
        });
}

void StartupServer::show_progress(const std::string& progress) {
    const std::lock_guard lock(progress_->mutex);
    progress_->progress = progress;
}

}  // namespace xorjudge::contest
