#include "http/message.hpp"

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

std::string percent_decode(std::string text) {
    text.resize(MHD_http_unescape(text.data()));
    return text;
}

}  // namespace xorjudge::http
