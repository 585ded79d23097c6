// TLS certificates: the one that a contest makes for itself, and what a client needs to pin one.
#pragma once

#include "base/files.hpp"
#include "base/text.hpp"

namespace xorjudge::http {

constexpr const char* certificate_file = "server-certificate.pem";
constexpr const char* key_file = "server-key.pem";

// A certificate and its private key, both in PEM.
struct KeyPair {
    std::string certificate;
    std::string key;
};

// Self-signed, for 825 days, which is the most that Apple's systems take. It names this computer and the addresses that
// it has now, and `more_hosts`. It cannot sign other certificates, so trusting it trusts nothing else.
KeyPair make_key_pair(const Strings& extra_hosts = {});
// That of a contest's folder, which is made if the folder has no certificate.
KeyPair read_or_create_key_pair(const fs::path& folder, const Strings& extra_hosts = {});

// These read the first certificate in `pem`, and throw UsageError if there is none.
std::string certificate_fingerprint(const std::string& pem);
// As curl's --pinnedpubkey takes it.
std::string public_key_pin(const std::string& pem);
bool certificate_names_host(const std::string& pem, const std::string& host);

}  // namespace xorjudge::http
