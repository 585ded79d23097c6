#include "engine/preparation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/building.hpp"

namespace xorjudge {
namespace {

using Job = JobGraph::Job;

constexpr std::size_t most_diagnostics = 20;

// Holds what the jobs share until they have run.
class Preparation {
public:
    Preparation(Engine& engine, Prepared& prepared, Purpose purpose)
        : engine_(engine), prepared_(prepared), problem_(prepared.problem), purpose_(purpose) {}

    void add_jobs() {
        generators_.resize(problem_.generators.size());
        solvers_.resize(problem_.solvers.size());
        for (std::size_t i = 0; i < generators_.size(); ++i) {
            generator_jobs_.push_back(engine_.jobs.add(
                [this, i] { generators_[i] = build_tool(engine_, problem_, problem_.generators[i]); }));
        }
        for (std::size_t i = 0; i < solvers_.size(); ++i) {
            solver_jobs_.push_back(
                engine_.jobs.add([this, i] { solvers_[i] = build_solver(engine_, problem_, problem_.solvers[i]); }));
        }
        if (problem_.checker)
            engine_.jobs.add([this] { prepared_.checker = build_tool(engine_, problem_, *problem_.checker); });
        if (purpose_ != Purpose::judging || std::ranges::any_of(problem_.cases, &Case::from_rule)) add_validators();
        for (Case& test : problem_.cases) add_case(test, true);
        if (purpose_ != Purpose::reviewing) return;
        for (Case& test : problem_.invalid_inputs) add_case(test, false);
        for (Case& test : problem_.invalid_outputs) add_case(test, true);
        for (Case& test : problem_.valid_outputs) add_case(test, true);
    }

    void add_validators() {
        std::vector<Job> jobs;
        for (const Source& source : problem_.validators) {
            try {
                if (!has_scripts(source)) engine_.toolchain.installation(engine_.toolchain.language_of(source));
            } catch (const UnknownLanguage& unknown) {
                not_run(source, unknown);
                continue;
            } catch (const MissingTool& missing) {
                not_run(source, missing);
                continue;
            }
            prepared_.validators.push_back({source.path});
            jobs.push_back(engine_.jobs.add([this, &source, index = jobs.size()] {
                prepared_.validators[index].program = build_tool(engine_, problem_, source);
            }));
        }
        validator_jobs_ = std::move(jobs);
    }

private:
    void not_run(const Source& source, const std::exception& reason) {
        problem_.warnings.push_back(
            {Severity::warning, {source.path}, fmt::format("this validator was not run: {}", reason.what())});
    }

    void add_case(Case& test, bool must_be_valid) {
        if (!test.from_rule && purpose_ != Purpose::reviewing) return;
        std::vector<Job> after = validator_jobs_;
        if (test.generation) after.push_back(generator_jobs_[test.generation->generator]);
        if (test.solver) after.push_back(solver_jobs_[*test.solver]);
        engine_.jobs.add([this, &test, must_be_valid] { complete(test, must_be_valid); }, after);
    }

    void complete(Case& test, bool must_be_valid) {
        if (test.generation) generate_case(engine_, problem_, generators_[test.generation->generator], test);
        if (!must_be_valid) return;
        if (const auto objection = objection_to(engine_, prepared_, test)) {
            throw BadInput(test.origin, fmt::format("{} is not valid input: {}", test.name, *objection));
        }
        if (!test.answer && test.solver)
            test.answer =
                solve_case(engine_, problem_, problem_.solvers[*test.solver].path, solvers_[*test.solver], test);
        if (!test.answer && problem_.answers_are_outputs) {
            throw BadInput(test.origin, test.name + " has no answer; name a 'solution', or add an accepted submission");
        }
        if (!test.answer) test.answer = Content();
        const bool is_judged = test.name.starts_with("sample/") || test.name.starts_with("secret/");
        if (!is_judged && !test.output) throw BadInput(test.origin, test.name + " needs a .out file; add one");
    }

    Engine& engine_;
    Prepared& prepared_;
    Problem& problem_;
    Purpose purpose_;
    std::vector<Program> generators_;
    std::vector<Program> solvers_;
    std::vector<Job> generator_jobs_;
    std::vector<Job> solver_jobs_;
    std::vector<Job> validator_jobs_;
};

}  // namespace

Prepared prepare(Engine& engine, Problem problem, Purpose purpose) {
    engine.sandbox.hide(problem.folder);
    Prepared prepared{std::move(problem)};
    Preparation preparation(engine, prepared, purpose);
    preparation.add_jobs();
    Diagnostics errors;
    collect(errors, [&] { engine.jobs.run(); });
    if (errors.size() > most_diagnostics) {
        const std::size_t more = errors.size() - most_diagnostics;
        errors.resize(most_diagnostics);
        errors.push_back({Severity::error, {prepared.problem.folder}, fmt::format("there are {} more errors", more)});
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return prepared;
}

Prepared with_validators(Engine& engine, Prepared prepared) {
    if (!prepared.validators.empty()) return prepared;
    Preparation preparation(engine, prepared, Purpose::extending);
    preparation.add_validators();
    engine.jobs.run();
    return prepared;
}

std::optional<std::string> objection_to(Engine& engine, const Prepared& prepared, const Case& test, InputKind kind) {
    for (const Validator& validator : prepared.validators) {
        if (auto objection = validate_case(engine, prepared.problem, validator.path, validator.program, test, kind))
            return objection;
    }
    return std::nullopt;
}

}  // namespace xorjudge
