#include "http/client.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include "http/certificate.hpp"

namespace xorjudge::http {

namespace {

using namespace std::chrono_literals;

void require_response(CURLcode code, const std::string& url) {
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        throw Untrusted(fmt::format("the certificate of {} is not trusted, or does not name that host", url));
    if (code == CURLE_SSL_PINNEDPUBKEYNOTMATCH)
        throw Untrusted(fmt::format("the certificate of {} does not have the expected fingerprint", url));
    if (code != CURLE_OK) throw Unreachable(fmt::format("cannot reach {}: {}", url, curl_easy_strerror(code)));
}

// Turns off the checks of who signed the server's certificate, and of which host it names.
void disable_certificate_checks(CURL* curl) {
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
    curl_easy_setopt(curl, CURLOPT_CAINFO, static_cast<const char*>(nullptr));
    curl_easy_setopt(curl, CURLOPT_CAPATH, static_cast<const char*>(nullptr));
}

void set_connection_options(CURL* curl, const ClientOptions& options, const std::string& path) {
    curl_easy_setopt(curl, CURLOPT_URL, (options.url + path).c_str());
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, long{options.stall_timeout.value_or(10s).count()});
    if (options.bypass_proxy) curl_easy_setopt(curl, CURLOPT_PROXY, "");
}

}  // namespace

Client::Client(ClientOptions options, Strings default_headers)
    : headers(std::move(default_headers)), options_(std::move(options)), curl_(curl_easy_init(), curl_easy_cleanup) {
    if (!curl_) throw InternalError("cannot start libcurl");
}

std::string Client::presented_certificate() const {
    const Client probe(options_);
    const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(probe.curl_.get(), option, value); };
    set_connection_options(probe.curl_.get(), options_, "");
    disable_certificate_checks(probe.curl_.get());
    set(CURLOPT_PROTOCOLS_STR, "https");
    set(CURLOPT_CONNECT_ONLY, 1L);
    set(CURLOPT_CERTINFO, 1L);
    require_response(curl_easy_perform(probe.curl_.get()), options_.url);
    curl_certinfo* chain = nullptr;
    curl_easy_getinfo(probe.curl_.get(), CURLINFO_CERTINFO, &chain);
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
    // The options of this request must not stay for the next one, even after an exception.
    const std::unique_ptr<void, void (*)(void*)> resetter(curl_.get(), curl_easy_reset);
    fetch_public_key_pin();
    extra_headers.insert(extra_headers.end(), headers.begin(), headers.end());
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> list(curl_slist_append(nullptr, "Expect:"), curl_slist_free_all);
    for (const std::string& header : extra_headers) curl_slist_append(list.get(), header.c_str());
    ClientResponse response;
    std::exception_ptr sink_error;
    Sink on_body = [&](std::string_view piece) {
        curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &response.status);
        try {
            if (sink && response.status == 200) return sink(piece);
            return response.body.append(piece).size() <= mib(64).count;
        } catch (...) {
            sink_error = std::current_exception();
            return false;
        }
    };
    const curl_write_callback add_body = [](char* bytes, std::size_t, std::size_t size, void* data) {
        return (*static_cast<Sink*>(data))({bytes, size}) ? size : 0;
    };
    const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(curl_.get(), option, value); };
    set_connection_options(curl_.get(), options_, path);
    set(CURLOPT_PROTOCOLS_STR, options_.fingerprint.empty() ? "http,https" : "https");
    set(CURLOPT_HTTPHEADER, list.get());
    set(CURLOPT_WRITEFUNCTION, add_body);
    set(CURLOPT_WRITEDATA, &on_body);
    set(CURLOPT_TIMEOUT, options_.stall_timeout ? 0L : 60L);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, long{options_.stall_timeout.value_or(0s).count()});
    if (!options_.certificate.empty()) set(CURLOPT_CAINFO, options_.certificate.c_str());
    if (!options_.fingerprint.empty()) {
        set(CURLOPT_PINNEDPUBLICKEY, public_key_pin_.c_str());
        disable_certificate_checks(curl_.get());
    }
    if (options_.use_netrc) set(CURLOPT_NETRC, long{CURL_NETRC_OPTIONAL});
    if (!options_.username.empty()) {
        set(CURLOPT_USERNAME, options_.username.c_str());
        set(CURLOPT_PASSWORD, options_.password.c_str());
    }
    const CURLcode code = curl_easy_perform(curl_.get());
    curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &response.status);
    if (sink_error) std::rethrow_exception(sink_error);
    require_response(code, options_.url);
    for (curl_header* header = nullptr; (header = curl_easy_nextheader(curl_.get(), CURLH_HEADER, -1, header));)
        response.headers[lowercase(header->name)] = header->value;
    return response;
}

ClientResponse Client::send(const std::string& method, const std::string& path, const std::string& json,
                            Strings extra_headers) {
    curl_easy_setopt(curl_.get(), CURLOPT_CUSTOMREQUEST, method.c_str());
    curl_easy_setopt(curl_.get(), CURLOPT_POSTFIELDS, json.c_str());
    extra_headers.emplace_back("Content-Type: application/json");
    return perform(path, std::move(extra_headers));
}

ClientResponse Client::post_form(const std::string& path, const std::vector<FormPart>& parts, Strings extra_headers) {
    const std::unique_ptr<curl_mime, void (*)(curl_mime*)> form(curl_mime_init(curl_.get()), curl_mime_free);
    for (const auto& [name, filename, bytes] : parts) {
        curl_mimepart* part = curl_mime_addpart(form.get());
        curl_mime_name(part, name.c_str());
        if (!filename.empty()) curl_mime_filename(part, filename.c_str());
        curl_mime_data(part, bytes.data(), bytes.size());
    }
    curl_easy_setopt(curl_.get(), CURLOPT_MIMEPOST, form.get());
    curl_easy_setopt(curl_.get(), CURLOPT_FRESH_CONNECT, 1L);
    return perform(path, std::move(extra_headers));
}

}  // namespace xorjudge::http
