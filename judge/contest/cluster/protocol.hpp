// What the server and its workers say to each other. NATS carries notices of jobs, and all the rest goes over HTTP with
// the workers' token:
//
//   worker: check in, each second -> server: the problems' digests, and the consumer to pull from
//   server: publish a Notice      -> worker: claim it, fetch the source, judge, hand in a report, acknowledge
//
// A worker acknowledges a notice only once the server has said that the job is over, and the server takes one report on
// a job. So whatever is lost or repeated on the way, a submission is judged again or a report is dropped.
#pragma once

#include <set>

#include "contest/cluster/machine.hpp"
#include "contest/judging/job.hpp"

namespace xorjudge::contest {

// Both ends must have the same.
std::string protocol_version();

constexpr Duration heartbeat_interval = std::chrono::seconds(1);
constexpr Duration worker_timeout = std::chrono::seconds(7);  // then a worker counts as dead
constexpr Duration redelivery_time = std::chrono::seconds(10);

enum class WorkerStage { preparing, ready, offline, leaving };  // offline: it cannot reach NATS
constexpr std::array<std::string_view, 4> worker_stage_names{"preparing", "ready", "offline", "leaving"};

struct Heartbeat {
    std::string worker_id;  // random, and new at each start
    Machine machine;
    WorkerStage stage = WorkerStage::preparing;
    std::set<Digest> problems;  // the manifests that it has loaded
    std::string errors;

    bool can_judge(const std::string& language, const Digest& manifest) const {
        return machine.languages.contains(language) && problems.contains(manifest);
    }
    bool operator==(const Heartbeat&) const = default;
};

// The answer to a check-in.
struct HeartbeatReply {
    std::string contest;
    Strings languages;
    std::map<std::string, Digest> problems;  // their manifests, by id
    std::string stream;
    std::string consumer;
};

struct JobMessage {
    std::string job_id;
    std::size_t submission = 0;  // 0 for a try on the samples
    Digest problem;
    Digest source;

    bool operator==(const JobMessage&) const = default;
};

enum class ClaimResult { granted, later, obsolete };

Json to_json(const Heartbeat& heartbeat);
Json to_json(const HeartbeatReply& reply);
Json to_json(const JobMessage& message);
Json to_json(const JudgeReport& report);

// These throw UsageError, or the JSON library's exceptions. The first throws a Refusal for another release.
Heartbeat heartbeat_from_json(const Json& object);
HeartbeatReply heartbeat_reply_from_json(const Json& object);
JobMessage job_message_from_json(const Json& object);
// Without what the server knows better: the round, the time and the problem's edition.
JudgeReport judge_report_from_json(const Json& object);

}  // namespace xorjudge::contest
