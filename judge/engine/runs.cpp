#include "engine/runs.hpp"

#include <fmt/core.h>

#include <deque>

#include "base/packet.hpp"
#include "engine/checking.hpp"

namespace xorjudge {
namespace {

Recipe recipe_for(Engine& engine, const Prepared& prepared, const Entrant& entrant, const Case& test) {
    const Problem& problem = prepared.problem;
    const ProblemLimits& limits = problem.limits;
    const Group& group = problem.groups[test.group];
    Recipe recipe("run", fmt::format("run {} on {}/{}", entrant.name, problem.id, test.name));
    add_case_input(recipe, engine.store, test);
    add_checking(recipe, engine.store, prepared, test);
    recipe.with("the submission", entrant.program->key)
        .with("the time limit", pack(entrant.time))
        .with("the memory limit", pack(limits.memory))
        .with("the output limit", pack(limits.output))
        .with("allow_file_writing", pack(problem.allow_file_writing))
        .with("the scoring", !problem.scoring ? ""
                                              : fmt::format("{} {} {} {}", test.group == sample_group,
                                                            static_cast<int>(group.aggregation),
                                                            group.max_score.value_or(-1), group.case_count))
        .with("the sandbox's level", std::string(name_of(engine.sandbox.choice().level)));
    return recipe;
}

class EntrantRuns {
public:
    EntrantRuns(Engine& engine, const Prepared& prepared, Entrant& entrant, bool all, ResultCache cache,
                std::size_t first_index)
        : engine_(engine),
          prepared_(prepared),
          entrant_(entrant),
          cache_(cache),
          first_index_(first_index),
          relevance_(prepared.problem, all) {}

    void judge(std::size_t index) {
        std::optional<CaseResult>& result = entrant_.results[index];
        if (!result && matters(index))
            result = obtain(prepared_.problem.cases[index], [this, index] { return !matters(index); });
        if (!result) return;
        engine_.events.judged(first_index_ + index, result->verdict);
        if (result->verdict == Verdict::AC) return;
        const std::lock_guard lock(mutex_);
        relevance_.note_failure(index);
        has_given_up_ = has_given_up_ || (entrant_.gives_up_when_slow && result->verdict == Verdict::TLE);
    }

private:
    bool matters(std::size_t index) {
        const std::lock_guard lock(mutex_);
        return !has_given_up_ && relevance_.matters(index);
    }

    std::optional<CaseResult> obtain(const Case& test, const Abandon& abandon) {
        std::optional<Recipe> recipe;
        if (cache_ != ResultCache::off) recipe = recipe_for(engine_, prepared_, entrant_, test);
        if (cache_ == ResultCache::refresh) engine_.store.explain(*recipe, "--fresh was given");
        if (const auto record = cache_ == ResultCache::on ? engine_.store.find(*recipe) : std::nullopt) {
            return unpack<CaseResult>(record->data);
        }
        CaseResult result = judge_case(engine_, prepared_, *entrant_.program, test, entrant_.time, abandon);
        if (abandon()) return std::nullopt;
        if (recipe && result.verdict != Verdict::JE) engine_.store.put(*recipe, {pack(result)});
        return result;
    }

    Engine& engine_;
    const Prepared& prepared_;
    Entrant& entrant_;
    ResultCache cache_;
    std::size_t first_index_;
    std::mutex mutex_;
    Relevance relevance_;
    bool has_given_up_ = false;
};

}  // namespace

void run_cases(Engine& engine, const Prepared& prepared, std::vector<Entrant>& entrants, bool all, ResultCache cache) {
    const std::vector<Case>& cases = prepared.problem.cases;
    engine.events.planned(entrants.size() == 1 ? entrants.front().name : prepared.problem.id,
                          entrants.size() * cases.size());
    std::deque<EntrantRuns> all_runs;
    for (Entrant& entrant : entrants) {
        entrant.results.resize(cases.size());
        EntrantRuns& runs =
            all_runs.emplace_back(engine, prepared, entrant, all, cache, all_runs.size() * cases.size());
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (!entrant.wants || entrant.wants(cases[i])) engine.jobs.add([&runs, i] { runs.judge(i); });
        }
    }
    engine.jobs.run();
}

}  // namespace xorjudge
