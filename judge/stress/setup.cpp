// Builds what a stress test needs, from a package or from loose files.
#include <fmt/core.h>

#include "engine/prepare/build.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/run/judging.hpp"
#include "stress/search.hpp"

namespace xorjudge::stress {
namespace {

const toolchain::Program& require_compiled(const toolchain::BuildResult& build, const Source& source) {
    if (!build.program) throw UsageError(fmt::format("{} does not compile:\n{}", source.path.string(), build.message));
    return *build.program;
}

// A loose file's package is the folder that it lies in, which lets it include the headers beside it.
toolchain::Program build_standalone_tool(engine::Engine& engine, const Source& source) {
    return engine::build_tool(engine, {.folder = fs::canonical(fs::absolute(source.path).parent_path())}, source);
}

}  // namespace

StressResult stress_test_package(engine::Engine& engine, const Problem& problem, const Source& source,
                                 const StressSettings& settings) {
    engine::require_language(engine, source);
    toolchain::BuildResult build;
    engine.jobs.add([&] { build = engine::build_submission(engine, problem, source); });
    std::vector<engine::BuiltJurySolution> jury_builds;
    engine::add_jury_solution_builds(engine, problem, jury_builds, true);
    const engine::PreparedProblem prepared = engine::prepare(engine, problem, engine::PrepareFor::extra_tests);
    const toolchain::Program& program = require_compiled(build, source);
    const SubmissionUnderTest submission{
        prepared, engine::resolve_time_limit(engine, prepared, jury_builds, engine::ResultCache::on), source, program};
    return StressSearch(engine, submission, prepared.generators, true).run(settings);
}

StressResult stress_test_standalone(engine::Engine& engine, const StandaloneProblem& standalone, const Source& source,
                                    const StressSettings& settings) {
    engine::require_language(engine, source);
    engine::require_language(engine, standalone.brute_force);
    const Strings arguments{uses_generator_library(standalone.generator) ? "seed={seed}" : "{seed}"};
    engine::PreparedProblem prepared{{.id = "stress",
                                      .folder = fs::canonical(fs::absolute(standalone.brute_force.path).parent_path()),
                                      .limits = {.time = standalone.time_limit, .memory = mib(1024), .output = mib(64)},
                                      .groups = {{.name = "sample"}, {.name = "secret"}},
                                      .cases = {{.name = "generated",
                                                 .origin = {standalone.generator.path},
                                                 .settings = std::make_shared<TestSettings>(
                                                     TestSettings{.checker_arguments = standalone.checker_arguments}),
                                                 .generator_call = GeneratorCall{.arguments = arguments}}},
                                      .generators = {standalone.generator},
                                      .answer_solutions = {standalone.brute_force},
                                      .checker = standalone.checker}};
    toolchain::BuildResult build;
    std::vector<toolchain::Program> generators(1);
    engine.jobs.add([&] { build = engine::build_submission(engine, prepared.problem, source); });
    engine.jobs.add([&] { engine::build_jury_solution(engine, prepared.problem, standalone.brute_force); });
    engine.jobs.add([&] { generators.front() = build_standalone_tool(engine, standalone.generator); });
    if (standalone.checker)
        engine.jobs.add([&] { prepared.checker = build_standalone_tool(engine, *standalone.checker); });
    if (standalone.validator)
        engine.jobs.add([&] {
            prepared.validators.push_back(
                {standalone.validator->path, build_standalone_tool(engine, *standalone.validator)});
        });
    engine.jobs.run();
    const SubmissionUnderTest submission{prepared, standalone.time_limit, source, require_compiled(build, source)};
    return StressSearch(engine, submission, std::move(generators), false).run(settings);
}

}  // namespace xorjudge::stress
