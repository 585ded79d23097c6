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

// Makes a self-signed certificate for 825 days, which is the longest that Apple's systems accept. It names this
// computer, its current addresses and `extra_hosts`. It cannot sign other certificates, so trusting it trusts no other.
KeyPair make_key_pair(const Strings& extra_hosts = {});
// Reads the pair in a contest's folder. If the folder has no certificate, a new pair is written there first.
KeyPair read_or_create_key_pair(const fs::path& folder, const Strings& extra_hosts = {});

// These read the first certificate in `pem`, and throw UsageError if there is none.
std::string certificate_fingerprint(const std::string& pem);
// In the form that curl's --pinnedpubkey takes.
std::string public_key_pin(const std::string& pem);
bool certificate_names_host(const std::string& pem, const std::string& host);

}  // namespace xorjudge::http
