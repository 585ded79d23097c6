// Builds the programs that a stress test needs, from a package or from separate files, and starts the search.

#include <fmt/core.h>

#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/validation.hpp"
#include "engine/run/judging.hpp"
#include "stress/explain/debugging.hpp"
#include "stress/search.hpp"

namespace xorjudge::stress {
namespace {

const toolchain::Program& require_compiled(const toolchain::BuildResult& build, const Source& source) {
    if (!build.program) throw UsageError(fmt::format("{} does not compile:\n{}", source.path.string(), build.message));
    return *build.program;
}

StressResult search_and_help(const SubmissionUnderTest& submission, StressSearch::Origin origin,
                             const StressSettings& settings) {
    StressResult result = StressSearch(submission, origin).run(settings);
    const WarningSearch search = settings.looks_for_warnings ? WarningSearch::compile_again : WarningSearch::from_build;
    if (result.counterexample) result.debugging = help_with_debugging(submission, *result.counterexample, search);
    return result;
}

// A separate file's folder serves as its package, so that it can include the headers beside it.
fs::path containing_folder(const Source& source) {
    return fs::canonical(fs::absolute(source.path).parent_path());
}

Problem make_standalone_problem(const StandaloneProblem& standalone) {
    const Problem& rules = standalone.rules;
    if (!std::holds_alternative<BatchTask>(rules.task))
        throw UsageError(
            fmt::format("--against needs a problem with one input and one output, which {} is not", rules.id));
    const TestSettings& last = *rules.cases.back().settings;
    const TestSettings own_settings{.arguments = last.arguments, .checker_arguments = last.checker_arguments};
    const TestSettings& settings = standalone.validator ? own_settings : last;
    const Strings arguments{uses_generator_library(standalone.generator) ? "seed={seed}" : "{seed}"};
    Problem problem{.id = "stress",
                    .folder = containing_folder(standalone.brute_force),
                    .origin = standalone.brute_force.path,
                    .task = rules.task,
                    .protocol = rules.protocol,
                    .validator_protocol = IcpcProtocol{},
                    .conventions = rules.conventions,
                    .allow_file_writing = rules.allow_file_writing,
                    .limits = rules.limits,
                    .groups = {{.name = "sample"}, {.name = "secret"}},
                    .cases = {{.name = "generated",
                               .origin = {standalone.generator.path},
                               .settings = std::make_shared<TestSettings>(settings),
                               .generator_call = GeneratorCall{.arguments = arguments}}},
                    .generators = {standalone.generator},
                    .answer_solutions = {standalone.brute_force},
                    .checker = rules.checker,
                    .has_users_checker = rules.has_users_checker,
                    .extra_checkers = rules.extra_checkers,
                    .graders = rules.graders};
    if (!standalone.validator) {
        problem.validator_protocol = rules.validator_protocol;
        problem.validators = rules.validators;
    }
    return problem;
}

bool is_in_brute_force_folder(const Problem& problem, const Source& source) {
    return is_within(fs::weakly_canonical(source.path), fs::canonical(problem.folder) / "submissions/brute_force");
}

}  // namespace

Problem default_stress_rules(const fs::path& solution, const ProblemOverrides& overrides) {
    Problem rules{.origin = solution,
                  .conventions = {.user_chooses_comparison = true},
                  .limits = {.time = std::chrono::seconds(2), .memory = mib(1024), .output = mib(64)},
                  .cases = {{.settings = std::make_shared<TestSettings>()}}};
    if (overrides.fits_time_limit) throw UsageError("--time-limit fit needs a problem that has jury solutions");
    apply_overrides(overrides, rules);
    return rules;
}

StressResult stress_test_package(engine::Engine& engine, const Problem& problem, const Source& source,
                                 const StressSettings& settings) {
    if (is_output_only(problem))
        throw UsageError("this problem is output-only, so only its own inputs count and a stress test cannot help");
    engine::require_language(engine, source);
    toolchain::BuildResult build;
    engine.jobs.add([&] { build = engine::build_submission(engine, problem, source); });
    std::vector<engine::BuiltJurySolution> jury_builds;
    engine::add_jury_solution_builds(engine, problem, jury_builds, true);
    const engine::PreparedProblem prepared = engine::prepare(engine, problem, engine::PrepareFor::extra_tests);
    const toolchain::Program& program = require_compiled(build, source);
    const Duration time_limit = engine::resolve_time_limit(engine, prepared, jury_builds, engine::ResultCacheMode::on);
    SubmissionUnderTest submission{engine, prepared, program.time_allowed(time_limit), source, program};
    submission.is_jury_brute_force = !problem.generators.empty() && is_in_brute_force_folder(problem, source);
    return search_and_help(submission, StressSearch::Origin::package, settings);
}

StressResult stress_test_standalone(engine::Engine& engine, const StandaloneProblem& standalone, const Source& source,
                                    const StressSettings& settings) {
    engine::require_language(engine, source);
    engine::require_language(engine, standalone.brute_force);
    engine::PreparedProblem prepared{make_standalone_problem(standalone)};
    const Problem& rules = standalone.rules;
    const Duration time_limit =
        rules.limits.time ? *rules.limits.time
                          : engine::prepare_with_time_limit(engine, rules, engine::PrepareFor::judging).second;
    prepared.problem.limits.time = time_limit;
    const auto add_tool_build = [&](const Problem& owner, const Source& tool, toolchain::Program& built) {
        engine.jobs.add([&] { built = engine::build_tool(engine, owner, tool); });
    };
    toolchain::BuildResult build;
    // A jury solution may use its package's constants and headers.
    const auto package_of = [&](const Source& solution) -> const Problem& {
        return !rules.folder.empty() && engine::is_jury_source(rules, solution) ? rules : prepared.problem;
    };
    toolchain::Program brute_force;
    engine.jobs.add([&] { build = engine::build_submission(engine, package_of(source), source); });
    engine.jobs.add([&] {
        brute_force = engine::build_jury_solution(engine, package_of(standalone.brute_force), standalone.brute_force);
    });
    const Problem generator_owner{.folder = containing_folder(standalone.generator)};
    const bool is_jury_generator =
        !rules.folder.empty() && is_within(generator_owner.folder, fs::canonical(rules.folder) / "generators");
    add_tool_build(is_jury_generator ? rules : generator_owner, standalone.generator,
                   prepared.generators.emplace_back());
    if (rules.checker) add_tool_build(rules, *rules.checker, prepared.checker.emplace());
    prepared.extra_checkers.resize(rules.extra_checkers.size());
    for (std::size_t i = 0; i < rules.extra_checkers.size(); ++i)
        add_tool_build(rules, rules.extra_checkers[i], prepared.extra_checkers[i]);
    engine::PreparedProblem package{rules};
    if (standalone.validator) {
        engine.jobs.add([&] {
            const Source& validator = *standalone.validator;
            const Problem owner{.folder = containing_folder(validator)};
            prepared.validators.push_back({validator.path, engine::build_validator(engine, owner, validator)});
        });
    } else {
        engine::add_validator_builds(engine, package, engine::BuildMode::normal);
    }
    engine.jobs.run();
    std::ranges::move(package.validators, std::back_inserter(prepared.validators));
    const toolchain::Program& program = require_compiled(build, source);
    // The brute force is never submitted, so it may use the standard streams where the problem names files.
    engine::PreparedProblem for_brute_force = prepared;
    std::get<BatchTask>(for_brute_force.problem.task).allows_streams = true;
    const SubmissionUnderTest submission{
        engine, prepared, program.time_allowed(time_limit), source, program, &for_brute_force, &brute_force};
    return search_and_help(submission, StressSearch::Origin::standalone, settings);
}

}  // namespace xorjudge::stress
