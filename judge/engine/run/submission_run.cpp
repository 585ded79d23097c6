#include "engine/run/submission_run.hpp"

#include <fmt/core.h>

#include <deque>

#include "base/hash.hpp"
#include "base/serialize.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/scheduling/core_pool.hpp"
#include "problem/default_checker.hpp"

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
        .with("the time limit", pack(entrant.time.limit) + pack(entrant.time.cutoff) +
                                    (entrant.time.outlasts_output ? "past the output limit" : ""))
        .with("the memory limit", pack(limits.memory))
        .with("the output limit", pack(limits.output))
        .with("allow_file_writing", pack(problem.allow_file_writing))
        .with("the scoring", !problem.scoring ? ""
                             : problem.grading
                                 ? "legacy"
                                 : fmt::format("{} {} {}", test.group == sample_group,
                                               static_cast<int>(group.aggregation), worth_of(problem, test)))
        .with("the sandbox's level", std::string(name_of(engine.sandbox.choice().level)));
    return recipe;
}

class EntrantRuns {
public:
    EntrantRuns(Engine& engine, const Prepared& prepared, Entrant& entrant, ResultCache cache, std::size_t first_index)
        : engine_(engine),
          prepared_(prepared),
          entrant_(entrant),
          cache_(cache),
          first_index_(first_index),
          relevance_(prepared.problem, entrant.all),
          claimed_(prepared.problem.cases.size()) {
        entrant.results.resize(claimed_.size());
    }

    // Takes from the cache what it has, so that no run is started on a case after a failure that is already known.
    void recall() {
        for (std::size_t index = 0; cache_ == ResultCache::on && index < claimed_.size(); ++index) {
            if (!is_wanted(index)) continue;
            if (!entrant_.results[index]) {
                const auto record =
                    engine_.store.find(recipe_for(engine_, prepared_, entrant_, prepared_.problem.cases[index]));
                if (!record) return;
                entrant_.results[index] = unpack<CaseResult>(record->data);
            }
            judge(index);
        }
    }

    // Does nothing the second time, unless the first was evicted.
    void judge(std::size_t index) {
        if (const std::lock_guard lock(mutex_); std::exchange(claimed_[index], 1) != 0) return;
        std::optional<CaseResult>& result = entrant_.results[index];
        try {
            if (!result && is_wanted(index))
                result = obtain(prepared_.problem.cases[index], [this, index] { return !is_wanted(index); });
        } catch (const Evicted&) {
            const std::lock_guard lock(mutex_);
            claimed_[index] = 0;
            throw;
        }
        if (!result) return;
        engine_.events.judged(first_index_ + index, result->verdict);
        if (result->verdict == Verdict::AC) return;
        const std::lock_guard lock(mutex_);
        relevance_.note_failure(index);
        has_given_up_ = has_given_up_ || (entrant_.gives_up_when_slow && result->verdict == Verdict::TLE);
    }

private:
    bool is_wanted(std::size_t index) {
        const std::lock_guard lock(mutex_);
        return !has_given_up_ && relevance_.matters(index) &&
               (!entrant_.wants || entrant_.wants(prepared_.problem.cases[index]));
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
    std::vector<char> claimed_;
    bool has_given_up_ = false;
};

Grade ask_grader(Engine& engine, const Prepared& prepared, const GradedFolder& folder,
                 const std::vector<Grade>& parts) {
    std::string input;
    for (const auto& [verdict, score] : parts) {
        const Verdict known = verdict == Verdict::MLE ? Verdict::RTE : verdict == Verdict::OLE ? Verdict::WA : verdict;
        input += fmt::format("{} {}\n", name_of(known), score);
    }
    const Program& grader = *prepared.grader;
    Recipe recipe("grade", fmt::format("grade {}/{}", prepared.problem.id, folder.name));
    recipe.with("the grader", grader.key).with("its flags", pack(folder.flags)).with("the results", input);
    const auto ask = [&] {
        const ProblemLimits& limits = prepared.problem.limits;
        const Command command =
            grader.command(folder.flags, tool_limits(limits.validation_time, limits.validation_memory, mib(8)));
        const RunResult result = run(*engine.tool_cell(grader, mib(16)), command, Content::of(input));
        const Words words = split_words(result.output.head(kib(1)));
        const auto score = words.size() == 2 && result.outcome.exited_with(0) ? parse_float(words[1]) : std::nullopt;
        for (const Verdict verdict :
             {Verdict::AC, Verdict::WA, Verdict::TLE, Verdict::MLE, Verdict::OLE, Verdict::RTE, Verdict::JE}) {
            if (score && words[0] == name_of(verdict)) return Record{pack(Grade{verdict, *score})};
        }
        throw BadInput({prepared.problem.grader->path},
                       fmt::format("for data/{} the grader must print a line such as 'AC 30', but {}{}", folder.name,
                                   result.outcome.exited_with(0) ? "printed '" + join(words, " ") + "'"
                                                                 : describe(result.outcome, command.limits),
                                   last_words(result.errors)));
    };
    return unpack<Grade>(engine.store.obtain(recipe, ask).data);
}

}  // namespace

void run_cases(Engine& engine, const Prepared& prepared, std::vector<Entrant>& entrants, ResultCache cache) {
    const std::size_t count = prepared.problem.cases.size();
    engine.events.planned(entrants.size() == 1 ? entrants.front().name : prepared.problem.id, entrants.size() * count);
    std::deque<EntrantRuns> all_runs;
    // A run beside one that fails is wasted. So while there are entrants enough, each of those that stop at a failure
    // goes through its cases in turn; a worker that is left over then runs ahead.
    std::vector<std::vector<JobGraph::Job>> recalled;
    for (Entrant& entrant : entrants) {
        EntrantRuns& runs = all_runs.emplace_back(engine, prepared, entrant, cache, all_runs.size() * count);
        recalled.emplace_back();
        if (entrant.all) continue;
        JobGraph::Job last = recalled.back().emplace_back(engine.jobs.add([&runs] { runs.recall(); }));
        for (std::size_t i = 0; entrants.size() > 1 && i < count; ++i)
            last = engine.jobs.add([&runs, i] { runs.judge(i); }, {last});
    }
    for (std::size_t e = 0; e < entrants.size(); ++e) {
        for (std::size_t i = 0; i < count; ++i)
            engine.jobs.add([&runs = all_runs[e], i] { runs.judge(i); }, recalled[e]);
    }
    engine.jobs.run();
}

std::function<void(std::size_t)> case_runner(Engine& engine, const Prepared& prepared, Entrant& entrant,
                                             ResultCache cache) {
    const auto runs =
        std::make_shared<EntrantRuns>(engine, prepared, entrant, cache, SIZE_MAX / 2);  // beyond any row shown
    return [runs](std::size_t index) { runs->judge(index); };
}

void run_cases_in_turn(Engine& engine, const Prepared& prepared, Entrant& entrant, ResultCache cache) {
    const auto judge = case_runner(engine, prepared, entrant, cache);
    for (std::size_t i = 0; i < prepared.problem.cases.size(); ++i) judge(i);
}

Judgement judgement_of(Engine& engine, const Prepared& prepared, CaseResults results, bool all) {
    return conclude(prepared.problem, std::move(results), all,
                    [&](const GradedFolder& folder, const std::vector<Grade>& parts) {
                        return ask_grader(engine, prepared, folder, parts);
                    });
}

Digest key_of_cases(Engine& engine, const Prepared& prepared, Duration time_limit) {
    const Program any;
    std::string keys;
    for (const Case& test : prepared.problem.cases)
        keys += recipe_for(engine, prepared, {{}, &any, {time_limit, time_limit}}, test).key();
    return digest_of(keys);
}

}  // namespace xorjudge
