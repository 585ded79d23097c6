#include "http/url.hpp"

#include <curl/curl.h>

#include <memory>

#include "base/text.hpp"

namespace xorjudge::http {

std::optional<Url> parse_url(std::string_view text) {
    const bool has_scheme = text.find("://") != std::string_view::npos;
    const std::string absolute = (has_scheme ? "" : "http://") + std::string(trimmed(text));
    const std::unique_ptr<CURLU, void (*)(CURLU*)> handle(curl_url(), curl_url_cleanup);
    if (curl_url_set(handle.get(), CURLUPART_URL, absolute.c_str(), CURLU_NON_SUPPORT_SCHEME) != CURLUE_OK)
        return std::nullopt;
    const auto get = [&](CURLUPart part, unsigned flags = 0) {
        char* value = nullptr;
        curl_url_get(handle.get(), part, &value, flags);
        const std::unique_ptr<char, void (*)(void*)> owner(value, curl_free);
        return std::string(value != nullptr ? value : "");
    };
    Url url{.scheme = has_scheme ? lowercase(get(CURLUPART_SCHEME)) : "",
            .user = get(CURLUPART_USER, CURLU_URLDECODE),
            .password = get(CURLUPART_PASSWORD, CURLU_URLDECODE),
            .host = lowercase(get(CURLUPART_HOST)),
            .port = get(CURLUPART_PORT)};
    for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT})
        curl_url_set(handle.get(), part, nullptr, 0);
    url.location = replace_all(get(CURLUPART_URL), get(CURLUPART_SCHEME) + "://", "");
    while (url.location.ends_with('/')) url.location.pop_back();
    return url;
}

bool is_loopback_host(const std::string& host) {
    return host == "localhost" || host == "[::1]" ||
           (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

}  // namespace xorjudge::http
