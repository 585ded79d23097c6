// A contest's example submissions as a team would send them, and whether they were judged as declared.
#pragma once

#include "contest/server/workers/cluster_status.hpp"

namespace xorjudge::contest {

struct Performer {
    std::shared_ptr<const SetProblem> problem;
    const Example* example = nullptr;
    std::string language;
    Source source;         // with its headers inlined
    std::string not_sent;  // why, if it cannot be

    std::string name() const { return problem->task.id + "/" + example->name; }
    // A CLICS submission object. The server takes identical submissions for one, so each of a team's needs another
    // number of `blank_lines` at its end.
    std::string request(std::size_t blank_lines) const;
};

// With no `overview`, every language that is offered can be judged.
std::vector<Performer> cast_of(Engine& engine, const Office& office, const std::optional<Overview>& overview);

// `shown` is the submission as the jury reads it. A contest stops at the first failed case, so what is declared of
// later ones is not asked.
Words unmet_by(Engine& engine, const Performer& performer, const Json& shown);

}  // namespace xorjudge::contest
