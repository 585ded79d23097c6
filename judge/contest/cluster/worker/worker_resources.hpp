// What a worker has ready: the contest's languages that work here, and its problems.
#pragma once

#include "contest/cluster/worker/server_client.hpp"

namespace xorjudge::contest {

struct WorkerResources {
    Strings wanted_languages;
    std::map<std::string, Digest> wanted_problems;
    std::map<std::string, Machine::Compiler> languages;
    std::map<Digest, std::shared_ptr<const LoadedProblem>> problems;
    Strings errors;             // one for each that is wanted and cannot be had
    bool should_retry = false;  // and so is worth trying again

    bool matches(const HeartbeatReply& reply) const {
        return wanted_languages == reply.languages && wanted_problems == reply.problems;
    }
};

// It fetches only what the cache lacks. Not from inside a job. Throws what the line does, if the server goes away or
// changes its problems meanwhile.
WorkerResources prepare_resources(engine::Engine& engine, ServerClient& server, const HeartbeatReply& reply,
                                  const std::function<bool()>& should_continue);

}  // namespace xorjudge::contest
