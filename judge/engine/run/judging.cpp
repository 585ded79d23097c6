#include "engine/run/judging.hpp"

#include <fmt/core.h>

#include "engine/prepare/build.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "problem/scoring/scoring.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

// As samples, which score nothing.
Prepared with_only(Prepared prepared, const std::vector<Case>& cases) {
    Problem& problem = prepared.problem;
    problem.cases = cases;
    for (Case& test : problem.cases) test.group = sample_group;
    problem.groups = {{.name = "sample", .case_count = cases.size()}, {.name = "secret"}};
    problem.scoring = false;
    return prepared;
}

Judgement joined(Judgement first, Judgement rest) {
    if (first.verdict != Verdict::AC) {
        rest.verdict = first.verdict;
        rest.message = std::move(first.message);
        rest.deciding_case = first.deciding_case;
    } else if (rest.deciding_case) {
        *rest.deciding_case += first.cases.size();
    }
    rest.cases.insert(rest.cases.begin(), first.cases.begin(), first.cases.end());
    return rest;
}

}  // namespace

Judgement compile_error(const Problem& problem, std::string message) {
    return {.verdict = Verdict::CE,
            .message = std::move(message),
            .score = problem.scoring ? std::optional(0.0) : std::nullopt};
}

void require_language(Engine& engine, const Source& source) {
    try {
        engine.toolchain.installation(engine.toolchain.language_of(source));
    } catch (const UnknownLanguage& unknown) {
        throw UsageError(fmt::format("{}: {}{}", source.path.string(), unknown.what(),
                                     source.language.empty() ? "; or use --language" : ""));
    }
}

void judge_submissions(Engine& engine, const Problem& problem, const std::vector<Source>& sources,
                       const JudgingPlan& plan, const std::function<void(const JudgedSubmission&)>& take) {
    for (const Source& source : sources) require_language(engine, source);
    std::vector<Build> builds(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        engine.jobs.add([&, i] { builds[i] = build_submission(engine, problem, sources[i]); });
    }
    std::vector<BuiltExample> examples;
    add_example_builds(engine, problem, examples, true);
    const Prepared prepared = prepare(engine, problem, plan.first.empty() ? Purpose::judging : Purpose::extending);
    const Duration limit = settle_time_limit(engine, prepared, examples, ResultCache::on);

    std::optional<Prepared> extra;
    std::optional<Prepared> both;
    if (const std::vector<Case> first = complete_extra_cases(engine, prepared, plan.first); !first.empty()) {
        extra = with_only(prepared, first);
        both = prepared;
        both->problem.cases.insert(both->problem.cases.begin(), first.begin(), first.end());
    }

    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Program* program = builds[i].program ? &*builds[i].program : nullptr;
        const auto judge_on = [&](const Prepared& cases) {
            std::vector<Entrant> entrants{{sources[i].path.string(), program, {limit, cutoff_for(limit)}}};
            entrants.front().all = plan.all;
            run_cases(engine, cases, entrants, ResultCache::off);
            return judgement_of(engine, cases, std::move(entrants.front().results), plan.all);
        };
        JudgedSubmission judged{both ? *both : prepared, limit, sources[i],
                                engine.toolchain.languages().named(builds[i].language), program};
        judged.language_name = builds[i].language_name;
        if (program == nullptr) {
            judged.judgement = compile_error(problem, builds[i].message);
        } else if (!extra) {
            judged.judgement = judge_on(prepared);
        } else {
            Judgement first = judge_on(*extra);
            const bool goes_on = first.verdict == Verdict::AC || plan.all || problem.scoring;
            judged.judgement = joined(
                std::move(first), goes_on ? judge_on(prepared) : Judgement{.cases = CaseResults(problem.cases.size())});
        }
        take(judged);
    }
}

}  // namespace xorjudge
