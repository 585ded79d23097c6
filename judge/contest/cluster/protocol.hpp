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

#include "contest/judging/job.hpp"
#include "contest/cluster/machine.hpp"

namespace xorjudge::contest {

// Both ends must have the same.
std::string release_name();

constexpr Duration check_in_interval = std::chrono::seconds(1);
constexpr Duration longest_silence = std::chrono::seconds(7);  // then a worker counts as dead
constexpr Duration redelivery_time = std::chrono::seconds(10);

enum class Stage { preparing, ready, offline, leaving };  // offline: it cannot reach NATS
constexpr std::array<std::string_view, 4> stage_names{"preparing", "ready", "offline", "leaving"};

struct CheckIn {
    std::string worker;  // random, and new at each start
    Machine machine;
    Stage stage = Stage::preparing;
    std::set<Digest> problems;  // the manifests that it has loaded
    std::string trouble;

    bool can_judge(const std::string& language, const Digest& manifest) const {
        return machine.languages.contains(language) && problems.contains(manifest);
    }
    bool operator==(const CheckIn&) const = default;
};

// The answer to a check-in.
struct Briefing {
    std::string contest;
    Words languages;
    std::map<std::string, Digest> problems;  // their manifests, by id
    std::string stream;
    std::string consumer;
};

struct Notice {
    std::string job;
    std::size_t submission = 0;  // 0 for a try on the samples
    Digest problem;
    Digest source;

    bool operator==(const Notice&) const = default;
};

enum class Claim { granted, later, over };

Json object_of(const CheckIn& check_in);
Json object_of(const Briefing& briefing);
Json object_of(const Notice& notice);
Json object_of(const Report& report);

// These throw UsageError, or the JSON library's exceptions. The first throws a Refusal for another release.
CheckIn check_in_from(const Json& object);
Briefing briefing_from(const Json& object);
Notice notice_from(const Json& object);
// Without what the server knows better: the round, the time and the problem's edition.
Report report_from(const Json& object);

}  // namespace xorjudge::contest
