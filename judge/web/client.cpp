#include "web/client.hpp"

#include <curl/curl.h>
#include <dlfcn.h>
#include <fmt/core.h>

namespace xorjudge::http {
namespace {

// Linked in the usual way, libcurl's twenty libraries would add two thirds to the start of every sandbox helper.
void* curl_symbol(const char* name) {
    static void* const library = ::dlopen(XORJUDGE_LIBCURL, RTLD_NOW);
    void* symbol = library != nullptr ? ::dlsym(library, name) : nullptr;
    if (symbol == nullptr) throw Fault("cannot load " XORJUDGE_LIBCURL "; install libcurl");
    return symbol;
}
#define FROM_CURL(function) reinterpret_cast<decltype(&(function))>(curl_symbol(#function))

}  // namespace

Client::Client(Login login)
    : login_(std::move(login)), curl_(FROM_CURL(curl_easy_init)(), FROM_CURL(curl_easy_cleanup)) {
    if (!curl_) throw Fault("cannot start libcurl");
}

Answer Client::perform(const std::string& path, Words more_headers) {
    more_headers.insert(more_headers.end(), headers.begin(), headers.end());
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> list(FROM_CURL(curl_slist_append)(nullptr, "Expect:"),
                                                            FROM_CURL(curl_slist_free_all));
    for (const std::string& header : more_headers) FROM_CURL(curl_slist_append)(list.get(), header.c_str());
    Answer answer;
    const curl_write_callback add_body = [](char* bytes, std::size_t, std::size_t size, void* data) {
        std::string& body = static_cast<Answer*>(data)->body;
        return body.append(bytes, size).size() <= mib(64).count ? size : 0;
    };
    const curl_write_callback add_header = [](char* bytes, std::size_t, std::size_t size, void* data) {
        const std::string_view line(bytes, size);
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
            static_cast<Answer*>(data)->headers[lowercase(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
        return size;
    };
    const auto set = [&](CURLoption option, auto value) { FROM_CURL(curl_easy_setopt)(curl_.get(), option, value); };
    set(CURLOPT_URL, (login_.url + path).c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_HTTPHEADER, list.get());
    set(CURLOPT_WRITEFUNCTION, add_body);
    set(CURLOPT_WRITEDATA, &answer);
    set(CURLOPT_HEADERFUNCTION, add_header);
    set(CURLOPT_HEADERDATA, &answer);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, 10L);
    set(CURLOPT_TIMEOUT, 60L);
    if (!login_.certificate.empty()) set(CURLOPT_CAINFO, login_.certificate.c_str());
    if (login_.username.empty()) {
        set(CURLOPT_NETRC, long{CURL_NETRC_OPTIONAL});
    } else {
        set(CURLOPT_USERNAME, login_.username.c_str());
        set(CURLOPT_PASSWORD, login_.password.c_str());
    }
    const CURLcode code = FROM_CURL(curl_easy_perform)(curl_.get());
    FROM_CURL(curl_easy_getinfo)(curl_.get(), CURLINFO_RESPONSE_CODE, &answer.status);
    FROM_CURL(curl_easy_reset)(curl_.get());
    if (code != CURLE_OK)
        throw Unreachable(fmt::format("cannot reach {}: {}", login_.url, FROM_CURL(curl_easy_strerror)(code)));
    return answer;
}

Answer Client::get(const std::string& path) {
    return perform(path, {});
}

Answer Client::send(const std::string& method, const std::string& path, const std::string& json) {
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_CUSTOMREQUEST, method.c_str());
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_POSTFIELDS, json.c_str());
    return perform(path, {"Content-Type: application/json"});
}

Answer Client::post_form(const std::string& path, const std::vector<Part>& parts) {
    const std::unique_ptr<curl_mime, void (*)(curl_mime*)> form(FROM_CURL(curl_mime_init)(curl_.get()),
                                                                FROM_CURL(curl_mime_free));
    for (const auto& [name, filename, bytes] : parts) {
        curl_mimepart* part = FROM_CURL(curl_mime_addpart)(form.get());
        FROM_CURL(curl_mime_name)(part, name.c_str());
        if (!filename.empty()) FROM_CURL(curl_mime_filename)(part, filename.c_str());
        FROM_CURL(curl_mime_data)(part, bytes.data(), bytes.size());
    }
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_MIMEPOST, form.get());
    return perform(path, {});
}

}  // namespace xorjudge::http
