#include "http/message.hpp"

#include <fmt/core.h>
#include <microhttpd.h>

namespace xorjudge::http {

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found != headers.end() ? found->second : "";
}

std::string Request::media_type() const {
    return lowercase(trimmed(split(header("content-type"), ';').front()));
}

Response text_response(unsigned status, std::string type, std::string body) {
    return {status, std::move(type), std::make_shared<const std::string>(std::move(body))};
}

std::string closing_response_text(const Response& response) {
    std::string text =
        fmt::format("HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n",
                    response.status, MHD_get_reason_phrase_for(response.status), response.type, response.body->size());
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    return text + "X-Content-Type-Options: nosniff\r\n\r\n" + *response.body;
}

std::string percent_decode(std::string text) {
    text.resize(MHD_http_unescape(text.data()));
    return text;
}

}  // namespace xorjudge::http
