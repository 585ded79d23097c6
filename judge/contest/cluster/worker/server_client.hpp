// A worker's requests to its server. Safe to use from many threads.
#pragma once

#include <mutex>

#include "contest/cluster/worker_config.hpp"
#include "contest/cluster/protocol.hpp"
#include "http/client.hpp"

namespace xorjudge::contest {

// A file that holds the certificate for as long as this lives, since that is how a client wants it.
class TrustedCertificate {
public:
    explicit TrustedCertificate(const std::string& pem);
    // Empty if there is none.
    std::string path() const;

private:
    Descriptor file_;
};

// Each throws http::Unreachable where it is worth asking again, and a Refusal where it is not.
class WorkLine {
public:
    explicit WorkLine(const Invitation& invitation);
    const std::string& worker() const { return worker_; }

    Briefing check_in(const CheckIn& check_in);
    void check_out();
    Claim claim(const Notice& notice);
    void hand_in(const Notice& notice, const Report& report);
    void give_back(const Notice& notice, const std::string& fault);
    // Throws a Fault if what comes has another digest.
    Content download(Store& store, const Digest& name, const std::function<bool()>& goes_on);
    // The same, but from the cache if it is there, and otherwise into it.
    Content fetch(Store& store, const Digest& name, const std::function<bool()>& goes_on);

private:
    http::Answer ask(const std::function<http::Answer(http::Client&)>& request);
    Json post(const std::string& path, const Json& body);

    std::string server_;
    std::string token_;
    TrustedCertificate certificate_;
    std::string fingerprint_;
    std::string worker_;
    std::mutex mutex_;
    std::vector<http::Client> idle_;
};

}  // namespace xorjudge::contest
