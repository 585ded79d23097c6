#include "http/certificate.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <gnutls/abstract.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/hash.hpp"
#include "base/secrets.hpp"
#include "http/listener.hpp"

namespace xorjudge::http {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;
using X509 = Owned<gnutls_x509_crt_int>;

void require_gnutls(int result) {
    if (result < 0)
        throw InternalError(fmt::format("GnuTLS could not process a certificate: {}", gnutls_strerror(result)));
}

// Calls one of GnuTLS's export functions, whose last parameter receives bytes that must be freed.
template <class Function, class... Arguments>
std::string exported(Function function, Arguments... arguments) {
    gnutls_datum_t datum{};
    require_gnutls(function(arguments..., &datum));
    const Owned<void> owner(datum.data, gnutls_free);
    return {reinterpret_cast<const char*>(datum.data), datum.size};
}

X509 empty_certificate() {
    gnutls_x509_crt_t made = nullptr;
    require_gnutls(gnutls_x509_crt_init(&made));
    return {made, gnutls_x509_crt_deinit};
}

X509 parse_certificate(std::string pem) {
    X509 certificate = empty_certificate();
    const gnutls_datum_t datum{reinterpret_cast<unsigned char*>(pem.data()), static_cast<unsigned>(pem.size())};
    if (gnutls_x509_crt_import(certificate.get(), &datum, GNUTLS_X509_FMT_PEM) < 0)
        throw UsageError("cannot read the certificate; it must be in PEM");
    return certificate;
}

std::string without_brackets(const std::string& host) {
    return replace_all(replace_all(host, "[", ""), "]", "");
}

void add_host(const X509& certificate, const std::string& host) {
    const auto add = [&](gnutls_x509_subject_alt_name_t kind, const void* data, std::size_t size) {
        require_gnutls(gnutls_x509_crt_set_subject_alt_name(certificate.get(), kind, data, static_cast<unsigned>(size),
                                                            GNUTLS_FSAN_APPEND));
    };
    std::array<unsigned char, 16> address{};
    if (::inet_pton(AF_INET, host.c_str(), address.data()) == 1) {
        add(GNUTLS_SAN_IPADDRESS, address.data(), 4);
    } else if (::inet_pton(AF_INET6, host.c_str(), address.data()) == 1) {
        add(GNUTLS_SAN_IPADDRESS, address.data(), 16);
    } else if (!host.empty() &&
               std::ranges::all_of(host, [](char c) { return is_word_char(c) || c == '-' || c == '.'; })) {
        add(GNUTLS_SAN_DNSNAME, host.data(), host.size());
    }
}

void write_durably(const fs::path& file, const std::string& text, mode_t mode) {
    const auto write = [&](int descriptor) {
        write_all(descriptor, text);
        check_syscall(::fsync(descriptor), "write " + file.string());
    };
    replace_file(file, write, mode);
}

}  // namespace

KeyPair make_key_pair(const Strings& extra_hosts) {
    gnutls_x509_privkey_t key = nullptr;
    require_gnutls(gnutls_x509_privkey_init(&key));
    const Owned<gnutls_x509_privkey_int> owner(key, gnutls_x509_privkey_deinit);
    require_gnutls(
        gnutls_x509_privkey_generate(key, GNUTLS_PK_ECDSA, GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0));

    const X509 certificate = empty_certificate();
    gnutls_x509_crt_t made = certificate.get();
    const std::string serial = random_token().substr(0, 16);
    const std::string subject = "CN=xorjudge contest " + serial.substr(0, 8);
    constexpr std::time_t day = 86'400;
    const std::time_t start = std::time(nullptr) - 7 * day;  // Clocks on a network with no Internet access may be slow.
    require_gnutls(gnutls_x509_crt_set_version(made, 3));
    require_gnutls(gnutls_x509_crt_set_serial(made, serial.data(), serial.size()));
    require_gnutls(gnutls_x509_crt_set_dn(made, subject.c_str(), nullptr));
    require_gnutls(gnutls_x509_crt_set_activation_time(made, start));
    require_gnutls(gnutls_x509_crt_set_expiration_time(made, start + 825 * day - 1));
    require_gnutls(gnutls_x509_crt_set_key(made, key));
    require_gnutls(gnutls_x509_crt_set_basic_constraints(made, 0, -1));
    require_gnutls(gnutls_x509_crt_set_key_purpose_oid(made, GNUTLS_KP_TLS_WWW_SERVER, 0));
    const std::string name = lowercase(host_name());
    std::set<std::string> hosts{"localhost", "127.0.0.1", "::1", name, split(name, '.').front() + ".local"};
    for (const std::string& host : external_addresses()) hosts.insert(host);
    for (const std::string& host : extra_hosts) hosts.insert(without_brackets(host));
    for (const std::string& host : hosts) add_host(certificate, host);
    require_gnutls(gnutls_x509_crt_sign2(made, made, key, GNUTLS_DIG_SHA256, 0));

    return {.certificate = exported(gnutls_x509_crt_export2, made, GNUTLS_X509_FMT_PEM),
            .key = exported(gnutls_x509_privkey_export2_pkcs8, key, GNUTLS_X509_FMT_PEM, nullptr, GNUTLS_PKCS_PLAIN)};
}

// The certificate is written last. So a key with no certificate comes from an interrupted start, and can be replaced.
KeyPair read_or_create_key_pair(const fs::path& folder, const Strings& extra_hosts) {
    const fs::path certificate = folder / certificate_file;
    const fs::path key = folder / key_file;
    if (!fs::exists(certificate)) {
        const KeyPair made = make_key_pair(extra_hosts);
        write_durably(key, made.key, 0600);
        write_durably(certificate, made.certificate, 0644);
    }
    if (!fs::exists(key) || fs::is_empty(key) || fs::is_empty(certificate))
        throw UsageError(fmt::format("{} is empty or has no {} beside it; delete it, and the server makes a new one",
                                     certificate.string(), key_file));
    return {.certificate = read_file(certificate), .key = read_file(key)};
}

std::string certificate_fingerprint(const std::string& pem) {
    const std::string der = exported(gnutls_x509_crt_export2, parse_certificate(pem).get(), GNUTLS_X509_FMT_DER);
    return parse_fingerprint(sha256_hex(Content::from_string(der))).value();
}

std::string public_key_pin(const std::string& pem) {
    gnutls_pubkey_t key = nullptr;
    require_gnutls(gnutls_pubkey_init(&key));
    const Owned<gnutls_pubkey_st> owner(key, gnutls_pubkey_deinit);
    require_gnutls(gnutls_pubkey_import_x509(key, parse_certificate(pem).get(), 0));
    const std::string der = exported(gnutls_pubkey_export2, key, GNUTLS_X509_FMT_DER);
    std::string digest(32, '\0');
    require_gnutls(gnutls_hash_fast(GNUTLS_DIG_SHA256, der.data(), der.size(), digest.data()));
    return "sha256//" + to_base64(digest);
}

bool certificate_names_host(const std::string& pem, const std::string& host) {
    return gnutls_x509_crt_check_hostname(parse_certificate(pem).get(), without_brackets(host).c_str()) != 0;
}

}  // namespace xorjudge::http
