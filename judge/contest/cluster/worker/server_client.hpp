// A worker's requests to its server. Safe to use from many threads.
#pragma once

#include <mutex>

#include "contest/cluster/protocol.hpp"
#include "contest/cluster/worker_config.hpp"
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
class ServerClient {
public:
    explicit ServerClient(const WorkerConfig& config);
    const std::string& worker_id() const { return worker_id_; }

    HeartbeatReply heartbeat(const Heartbeat& heartbeat);
    void deregister();
    ClaimResult claim(const JobMessage& message);
    void report_result(const JobMessage& message, const JudgeReport& report);
    void requeue(const JobMessage& message, const std::string& fault);
    // Throws a Fault if what comes has another digest.
    Content download(cache::Cache& store, const Digest& name, const std::function<bool()>& should_continue);
    // The same, but from the cache if it is there, and otherwise into it.
    Content fetch(cache::Cache& store, const Digest& name, const std::function<bool()>& should_continue);

private:
    http::ClientResponse send_request(const std::function<http::ClientResponse(http::Client&)>& request);
    Json post(const std::string& path, const Json& body);

    std::string server_;
    std::string token_;
    TrustedCertificate certificate_;
    std::string fingerprint_;
    std::string worker_id_;
    std::mutex mutex_;
    std::vector<http::Client> idle_clients_;
};

}  // namespace xorjudge::contest
