// What a worker has ready: the contest's languages that work here, and its problems.
#pragma once

#include "contest/cluster/worker/server_client.hpp"

namespace xorjudge::contest {

struct Stock {
    Words wanted_languages;
    std::map<std::string, Digest> wanted_problems;
    std::map<std::string, Machine::Compiler> languages;
    std::map<Digest, std::shared_ptr<const SetProblem>> problems;
    Words troubles;          // one for each that is wanted and cannot be had
    bool has_fault = false;  // and so is worth trying again

    bool follows(const Briefing& briefing) const {
        return wanted_languages == briefing.languages && wanted_problems == briefing.problems;
    }
};

// It fetches only what the cache lacks. Not from inside a job. Throws what the line does, if the server goes away or
// changes its problems meanwhile.
Stock stock_for(Engine& engine, WorkLine& line, const Briefing& briefing, const std::function<bool()>& goes_on);

}  // namespace xorjudge::contest
