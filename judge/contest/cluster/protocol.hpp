// The messages between a contest's server and its workers. NATS carries only JobMessages. Everything else goes over
// HTTP, with the workers' token:
//
//   worker: a Heartbeat each second   -> server: the problems' digests, and the NATS consumer to pull from
//   server: publishes a JobMessage    -> worker: claims the job, fetches the source, judges, reports, and acknowledges
//
// A worker acknowledges a message only after the server has said that the job is finished, and the server accepts one
// report for each job. So if anything is lost or repeated, a submission is judged again or a report is dropped.
//
// Explanations of failures do not pass through NATS, so they can never hold up a job there:
//
//   server: a HeartbeatReply says that some are waiting -> worker, with a free core: asks, and gets an ExplanationLease
//
// The worker names its leases in each Heartbeat. A lease that no heartbeat names for a while goes back to the queue.
#pragma once

#include <set>

#include "contest/cluster/machine.hpp"
#include "contest/judging/job.hpp"

namespace xorjudge::contest {

// The timeouts of the protocol. The server chooses them, and sends them to its workers.
struct ProtocolTimeouts {
    int heartbeat_ms = 1000;

    Duration heartbeat_interval() const { return Millis(heartbeat_ms); }
    // A worker that is silent for this long counts as dead.
    Duration worker_timeout() const { return 7 * heartbeat_interval(); }
    // NATS delivers a job again if no worker has kept it alive for this long.
    Duration redelivery_time() const { return 10 * heartbeat_interval(); }
};

// The defaults, unless XORJUDGE_HEARTBEAT_MS is set. Throws UsageError.
ProtocolTimeouts read_protocol_timeouts();

// A worker is `offline` if it can reach the server but not NATS.
enum class WorkerStage { preparing, ready, offline, leaving };
constexpr std::array<std::string_view, 4> worker_stage_names{"preparing", "ready", "offline", "leaving"};

struct Heartbeat {
    std::string worker_id;  // Random, and new at each start.
    Machine machine;
    WorkerStage stage = WorkerStage::preparing;
    std::set<Digest> problems;           // The manifests of the bundles that the worker has loaded.
    std::string errors;                  // For the jury: why some languages or problems are missing.
    std::set<std::string> explanations;  // The leases of the explanations that it is working on.

    bool can_judge(const std::string& language, const Digest& manifest) const {
        return machine.languages.contains(language) && problems.contains(manifest);
    }
    bool operator==(const Heartbeat&) const = default;
};

struct HeartbeatReply {
    std::string contest;  // The contest's name.
    Strings languages;
    std::map<std::string, Digest> problems;  // The manifest of each problem, by the problem's id.
    std::string stream;
    std::string consumer;
    ProtocolTimeouts timeouts;
    bool has_explanations = false;  // Some are waiting that this worker can take.
};

// Offers one job to a group of workers. It holds no secrets: the worker fetches the files by their digests.
struct JobMessage {
    std::string job_id;
    JobKind kind = JobKind::submission;
    std::size_t submission = 0;
    Digest problem;
    Digest source;

    bool operator==(const JobMessage&) const = default;
};

// Gives one explanation to one worker.
struct ExplanationLease {
    std::string id;
    Digest problem;  // The manifest of the bundle for judging.
    Digest package;  // The manifest of the ExplanationPackage.
    Digest request;
};

enum class ClaimResult {
    granted,
    later,     // The job is for another worker, at least for now.
    obsolete,  // The job is finished or withdrawn, or the server never sent this message.
};

// These need no checks beyond their types, so nlohmann::json converts them by their members' names.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProtocolTimeouts, heartbeat_ms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeartbeatReply, contest, languages, problems, stream, consumer, timeouts,
                                   has_explanations)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExplanationLease, id, problem, package, request)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JobMessage, job_id, kind, submission, problem, source)

Json to_json(const Heartbeat& heartbeat);
Json to_json(const JudgeReport& report);

// These throw UsageError or Json::exception. The first throws ContestError if the worker has another version.
Heartbeat heartbeat_from_json(const Json& object);
// Leaves out the fields that the server sets itself, with add_job_fields().
JudgeReport judge_report_from_json(const Json& object);

}  // namespace xorjudge::contest
