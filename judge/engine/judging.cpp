#include "engine/judging.hpp"

#include <fmt/core.h>

#include "engine/building.hpp"
#include "engine/examples.hpp"
#include "problem/scoring.hpp"
#include "problem/timing.hpp"

namespace xorjudge {

Judgement compile_error(const Problem& problem, std::string message) {
    return {.verdict = Verdict::CE,
            .message = std::move(message),
            .score = problem.scoring ? std::optional(0.0) : std::nullopt};
}

void judge_submissions(Engine& engine, const Problem& problem, const std::vector<Source>& sources, bool all,
                       const std::function<void(const JudgedSubmission&)>& take) {
    for (const Source& source : sources) {
        try {
            engine.toolchain.installation(engine.toolchain.language_of(source));
        } catch (const UnknownLanguage& unknown) {
            throw UsageError(fmt::format("{}: {}{}", source.path.string(), unknown.what(),
                                         source.language.empty() ? "; or use --language" : ""));
        }
    }
    std::vector<Build> builds(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        engine.jobs.add([&, i] { builds[i] = build_submission(engine, problem, sources[i]); });
    }
    std::vector<BuiltExample> examples;
    add_example_builds(engine, problem, examples, true);
    const Prepared prepared = prepare(engine, problem, Purpose::judging);
    const Duration limit = settle_time_limit(engine, prepared, examples, ResultCache::on);

    for (std::size_t i = 0; i < sources.size(); ++i) {
        JudgedSubmission judged{prepared, limit, sources[i], engine.toolchain.language_of(sources[i])};
        if (builds[i].program) {
            std::vector<Entrant> entrants{{sources[i].path.string(), &*builds[i].program, {limit, cutoff_for(limit)}}};
            run_cases(engine, prepared, entrants, all, ResultCache::off);
            judged.judgement = conclude(problem, std::move(entrants.front().results), all);
        } else {
            judged.judgement = compile_error(problem, builds[i].message);
        }
        take(judged);
    }
}

}  // namespace xorjudge
