#include "http/client.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include "base/library.hpp"
#include "http/certificate.hpp"

namespace xorjudge::http {
#define FROM_CURL(function) XORJUDGE_LOADED(XORJUDGE_LIBCURL, function)

namespace {

void require_response(CURLcode code, const std::string& url) {
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        throw Untrusted(fmt::format("the certificate of {} is not trusted, or does not name that host", url));
    if (code == CURLE_SSL_PINNEDPUBKEYNOTMATCH)
        throw Untrusted(fmt::format("the certificate of {} does not have the expected fingerprint", url));
    if (code != CURLE_OK)
        throw Unreachable(fmt::format("cannot reach {}: {}", url, FROM_CURL(curl_easy_strerror)(code)));
}

}  // namespace

Client::Client(ClientOptions options)
    : options_(std::move(options)), curl_(FROM_CURL(curl_easy_init)(), FROM_CURL(curl_easy_cleanup)) {
    if (!curl_) throw InternalError("cannot start libcurl");
}

std::string Client::presented_certificate() const {
    const Client probe(options_);
    const auto set = [&](CURLoption option, auto value) {
        FROM_CURL(curl_easy_setopt)(probe.curl_.get(), option, value);
    };
    set(CURLOPT_URL, options_.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "https");
    set(CURLOPT_CONNECT_ONLY, 1L);
    set(CURLOPT_CERTINFO, 1L);
    set(CURLOPT_SSL_VERIFYPEER, 0L);
    set(CURLOPT_SSL_VERIFYHOST, 0L);
    set(CURLOPT_CAINFO, static_cast<const char*>(nullptr));
    set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, stall_timeout ? long{stall_timeout->count()} : 10L);
    if (options_.bypass_proxy) set(CURLOPT_PROXY, "");
    require_response(FROM_CURL(curl_easy_perform)(probe.curl_.get()), options_.url);
    curl_certinfo* chain = nullptr;
    FROM_CURL(curl_easy_getinfo)(probe.curl_.get(), CURLINFO_CERTINFO, &chain);
    const curl_slist* field = chain != nullptr && chain->num_of_certs > 0 ? chain->certinfo[0] : nullptr;
    for (; field != nullptr; field = field->next) {
        if (const std::string_view text = field->data; text.starts_with("Cert:")) return std::string(text.substr(5));
    }
    throw Untrusted(fmt::format("{} presents no certificate", options_.url));
}

// libcurl pins public keys, while browsers and people compare fingerprints. So the certificate is fetched once, and if
// it has the fingerprint, every connection must prove that it holds that certificate's key.
void Client::fetch_public_key_pin() {
    if (options_.fingerprint.empty() || !public_key_pin_.empty()) return;
    const std::string certificate = presented_certificate();
    if (certificate_fingerprint(certificate) != options_.fingerprint)
        require_response(CURLE_SSL_PINNEDPUBKEYNOTMATCH, options_.url);
    public_key_pin_ = public_key_pin(certificate);
}

ClientResponse Client::perform(const std::string& path, Strings extra_headers, const Sink& sink) {
    // Also after an exception, no option of this request may stay for the next.
    const std::unique_ptr<void, void (*)(void*)> resetter(curl_.get(), FROM_CURL(curl_easy_reset));
    fetch_public_key_pin();
    extra_headers.insert(extra_headers.end(), headers.begin(), headers.end());
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> list(FROM_CURL(curl_slist_append)(nullptr, "Expect:"),
                                                            FROM_CURL(curl_slist_free_all));
    for (const std::string& header : extra_headers) FROM_CURL(curl_slist_append)(list.get(), header.c_str());
    ClientResponse response;
    std::exception_ptr fault;
    Sink take = [&](std::string_view piece) {
        FROM_CURL(curl_easy_getinfo)(curl_.get(), CURLINFO_RESPONSE_CODE, &response.status);
        try {
            return sink && response.status == 200 ? sink(piece) : response.body.append(piece).size() <= mib(64).count;
        } catch (...) {
            fault = std::current_exception();
            return false;
        }
    };
    const curl_write_callback add_body = [](char* bytes, std::size_t, std::size_t size, void* data) {
        return (*static_cast<Sink*>(data))({bytes, size}) ? size : 0;
    };
    const curl_write_callback add_header = [](char* bytes, std::size_t, std::size_t size, void* data) {
        const std::string_view line(bytes, size);
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
            static_cast<ClientResponse*>(data)->headers[lowercase(line.substr(0, colon))] =
                trimmed(line.substr(colon + 1));
        return size;
    };
    const auto set = [&](CURLoption option, auto value) { FROM_CURL(curl_easy_setopt)(curl_.get(), option, value); };
    set(CURLOPT_URL, (options_.url + path).c_str());
    set(CURLOPT_PROTOCOLS_STR, options_.fingerprint.empty() ? "http,https" : "https");
    set(CURLOPT_HTTPHEADER, list.get());
    set(CURLOPT_WRITEFUNCTION, add_body);
    set(CURLOPT_WRITEDATA, &take);
    set(CURLOPT_HEADERFUNCTION, add_header);
    set(CURLOPT_HEADERDATA, &response);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, stall_timeout ? long{stall_timeout->count()} : 10L);
    set(CURLOPT_TIMEOUT, stall_timeout ? 0L : 60L);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, stall_timeout ? long{stall_timeout->count()} : 0L);
    if (options_.bypass_proxy) set(CURLOPT_PROXY, "");
    if (!options_.certificate.empty()) set(CURLOPT_CAINFO, options_.certificate.c_str());
    if (!options_.fingerprint.empty()) {
        set(CURLOPT_PINNEDPUBLICKEY, public_key_pin_.c_str());
        set(CURLOPT_SSL_VERIFYPEER, 0L);
        set(CURLOPT_SSL_VERIFYHOST, 0L);
        set(CURLOPT_CAINFO, static_cast<const char*>(nullptr));
        set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    }
    if (options_.use_netrc) set(CURLOPT_NETRC, long{CURL_NETRC_OPTIONAL});
    if (!options_.username.empty()) {
        set(CURLOPT_USERNAME, options_.username.c_str());
        set(CURLOPT_PASSWORD, options_.password.c_str());
    }
    const CURLcode code = FROM_CURL(curl_easy_perform)(curl_.get());
    FROM_CURL(curl_easy_getinfo)(curl_.get(), CURLINFO_RESPONSE_CODE, &response.status);
    if (fault) std::rethrow_exception(fault);
    require_response(code, options_.url);
    return response;
}

ClientResponse Client::get(const std::string& path, const Sink& sink) {
    return perform(path, {}, sink);
}

ClientResponse Client::send(const std::string& method, const std::string& path, const std::string& json,
                            Strings extra_headers) {
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_CUSTOMREQUEST, method.c_str());
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_POSTFIELDS, json.c_str());
    extra_headers.emplace_back("Content-Type: application/json");
    return perform(path, std::move(extra_headers));
}

ClientResponse Client::post_form(const std::string& path, const std::vector<FormPart>& parts, Strings extra_headers) {
    const std::unique_ptr<curl_mime, void (*)(curl_mime*)> form(FROM_CURL(curl_mime_init)(curl_.get()),
                                                                FROM_CURL(curl_mime_free));
    for (const auto& [name, filename, bytes] : parts) {
        curl_mimepart* part = FROM_CURL(curl_mime_addpart)(form.get());
        FROM_CURL(curl_mime_name)(part, name.c_str());
        if (!filename.empty()) FROM_CURL(curl_mime_filename)(part, filename.c_str());
        FROM_CURL(curl_mime_data)(part, bytes.data(), bytes.size());
    }
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_MIMEPOST, form.get());
    FROM_CURL(curl_easy_setopt)(curl_.get(), CURLOPT_FRESH_CONNECT, 1L);
    return perform(path, std::move(extra_headers));
}

}  // namespace xorjudge::http
