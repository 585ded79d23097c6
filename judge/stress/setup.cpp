// Builds the programs that a stress test needs, from a package or from separate files, and starts the search.

#include <fmt/core.h>

#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/validation.hpp"
#include "engine/run/judging.hpp"
#include "stress/search.hpp"

namespace xorjudge::stress {
namespace {

const toolchain::Program& require_compiled(const toolchain::BuildResult& build, const Source& source) {
    if (!build.program) throw UsageError(fmt::format("{} does not compile:\n{}", source.path.string(), build.message));
    return *build.program;
}

// A separate file's folder serves as its package, so that it can include the headers beside it.
fs::path containing_folder(const Source& source) {
    return fs::canonical(fs::absolute(source.path).parent_path());
}

Problem make_standalone_problem(const StandaloneProblem& standalone) {
    const Strings arguments{uses_generator_library(standalone.generator) ? "seed={seed}" : "{seed}"};
    Problem problem{.id = "stress",
                    .folder = containing_folder(standalone.brute_force),
                    .origin = standalone.brute_force.path,
                    .limits = {.time = std::chrono::seconds(2), .memory = mib(1024), .output = mib(64)},
                    .groups = {{.name = "sample"}, {.name = "secret"}},
                    .cases = {{.name = "generated",
                               .origin = {standalone.generator.path},
                               .settings = std::make_shared<TestSettings>(),
                               .generator_call = GeneratorCall{.arguments = arguments}}},
                    .generators = {standalone.generator},
                    .answer_solutions = {standalone.brute_force}};
    // The tolerance is set first, since a checker that the user names gets it as its arguments.
    apply_overrides(standalone.overrides, problem);
    problem.checker = standalone.checker;
    return problem;
}

}  // namespace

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
    const SubmissionUnderTest submission{engine, prepared, time_limit, source, program};
    return StressSearch(submission).run(settings);
}

StressResult stress_test_standalone(engine::Engine& engine, const StandaloneProblem& standalone, const Source& source,
                                    const StressSettings& settings) {
    engine::require_language(engine, source);
    engine::require_language(engine, standalone.brute_force);
    engine::PreparedProblem prepared{make_standalone_problem(standalone)};
    const auto add_tool_build = [&](const Source& tool, toolchain::Program& built) {
        engine.jobs.add([&] { built = engine::build_tool(engine, {.folder = containing_folder(tool)}, tool); });
    };
    toolchain::BuildResult build;
    engine.jobs.add([&] { build = engine::build_submission(engine, prepared.problem, source); });
    engine.jobs.add([&] { engine::build_jury_solution(engine, prepared.problem, standalone.brute_force); });
    add_tool_build(standalone.generator, prepared.generators.emplace_back());
    if (standalone.checker) add_tool_build(*standalone.checker, prepared.checker.emplace());
    if (standalone.validator) {
        engine.jobs.add([&] {
            const Source& validator = *standalone.validator;
            const Problem owner{.folder = containing_folder(validator)};
            prepared.validators.push_back({validator.path, engine::build_validator(engine, owner, validator)});
        });
    }
    engine.jobs.run();
    const toolchain::Program& program = require_compiled(build, source);
    const SubmissionUnderTest submission{engine, prepared, prepared.problem.limits.time.value(), source, program};
    return StressSearch(submission, StressSearch::Origin::standalone).run(settings);
}

}  // namespace xorjudge::stress
