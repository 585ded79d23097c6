// The HTTP requests that a worker sends to its server. contest/cluster/protocol.hpp explains them.
#pragma once

#include <mutex>

#include "contest/cluster/protocol.hpp"
#include "contest/cluster/worker_config.hpp"
#include "contest/judging/explanation_job.hpp"
#include "http/client.hpp"

namespace xorjudge::contest {

// The server refused a request, and repeating the request would not help.
struct RequestRejected : UsageError {
    using UsageError::UsageError;
};

// One worker's connection to the server. It owns a pool of HTTP clients, so any number of threads may use it at once.
// Each request throws RequestRejected, or else http::Unreachable if it is worth sending again.
class ServerClient {
public:
    explicit ServerClient(const WorkerConfig& config);
    const std::string& worker_id() const { return worker_id_; }

    HeartbeatReply heartbeat(const Heartbeat& heartbeat);
    void deregister() { post(worker_id_ + "/check-out", Json::object()); }
    ClaimResult claim(const JobMessage& message);
    void report_result(const JobMessage& message, const JudgeReport& report);
    // Returns a job unjudged. With an `error`, this counts as a failure of this worker.
    void requeue(const JobMessage& message, const std::optional<std::string>& error);
    std::optional<ExplanationLease> take_explanation();
    void report_explanation(const std::string& lease, const ExplanationResult& result);
    // Throws InternalError if the file that arrives has another digest.
    Content download(cache::Cache& cache, const Digest& name, const std::function<bool()>& should_continue);

private:
    http::ClientResponse send_request(const std::function<http::ClientResponse(http::Client&)>& request);
    Json post(const std::string& path, const Json& body);

    http::ClientOptions options_;
    std::string authorization_;
    Descriptor certificate_file_;  // libcurl reads the certificate from a file, so this holds it in memory.
    std::string worker_id_;
    std::mutex mutex_;  // Guards idle_clients_.
    std::vector<http::Client> idle_clients_;
};

}  // namespace xorjudge::contest
