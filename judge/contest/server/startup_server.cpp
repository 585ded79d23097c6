#include "contest/server/startup_server.hpp"

#include <fmt/core.h>

#include "base/json.hpp"

namespace xorjudge::contest {
namespace {

http::Response waiting_page(const std::string& progress) {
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
                                           markup_text(progress)));
}

http::Response waiting_answer(const std::string& path, const std::string& progress) {
    const bool is_for_program = is_among(split(path + "//", '/')[1], {"api", "site", "work", "metrics", "assets"});
    const Json refusal{{"code", 503}, {"message", "the server is preparing the contest; try again in a moment"}};
    http::Response response =
        is_for_program ? http::text_response(503, "application/json", dumped(refusal)) : waiting_page(progress);
    response.headers = {{"Retry-After", "2"},
                        {"Cache-Control", "no-store"},
                        {"Access-Control-Allow-Origin", "*"},
                        {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"}};
    return response;
}

}  // namespace

WaitingSite::WaitingSite(http::Listener listener, const http::Settings& settings) : port_(listener.port()) {
    for (const std::string& host : listener.hosts())
        urls_.push_back(fmt::format("{}://{}:{}/", settings.key.empty() ? "http" : "https", host, listener.port()));
    if (!listener.is_loopback()) outer_hosts_ = listener.hosts();
    server_ =
        std::make_unique<http::Server>(std::move(listener), settings, [shown = shown_](const http::Request& head) {
            const std::lock_guard lock(shown->mutex);
            const auto answer = [response = waiting_answer(head.path, shown->progress)](const auto&...) {
                return response;
            };
            return http::Admission{.largest_body = {}, .answer = answer, .too_large = answer};
        });
}

void WaitingSite::show(const std::string& progress) {
    const std::lock_guard lock(shown_->mutex);
    shown_->progress = progress;
}

}  // namespace xorjudge::contest
