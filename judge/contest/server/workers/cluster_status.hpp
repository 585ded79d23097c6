// Who is judging, and what the jury should know about that.
#pragma once

#include "contest/server/service/contest_service.hpp"
#include "contest/server/workers/worker_registry.hpp"

namespace xorjudge::contest {

struct Overview {
    struct Worker {
        Member member;
        std::vector<std::size_t> in_hand;  // submissions, with 0 for a try
    };

    bool has_stream = false;
    std::optional<Machine> own;
    std::vector<Worker> workers;

    // The server's own among them.
    std::vector<Machine> machines() const;
    bool can_judge(const std::string& language, const SetProblem& problem) const;
};

// Languages and problems that nobody can judge, and machines that differ.
Words warnings_on(const Office& office, const Overview& overview);

}  // namespace xorjudge::contest
