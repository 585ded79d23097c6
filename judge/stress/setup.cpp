// Builds what a stress test needs, from a package or from loose files.
#include <fmt/core.h>

#include "stress/search.hpp"
#include "engine/prepare/build.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/run/judging.hpp"

namespace xorjudge {
namespace {

const Program& compiled(const Build& build, const Source& source) {
    if (!build.program) throw UsageError(fmt::format("{} does not compile:\n{}", source.path.string(), build.message));
    return *build.program;
}

// A loose file's package is the folder that it lies in, which lets it include the headers beside it.
Program build_loose_tool(Engine& engine, const Source& source) {
    return build_tool(engine, {.folder = fs::canonical(fs::absolute(source.path).parent_path())}, source);
}

}  // namespace

StressResult stress_package(Engine& engine, const Problem& problem, const Source& source, const StressPlan& plan) {
    require_language(engine, source);
    Build build;
    engine.jobs.add([&] { build = build_submission(engine, problem, source); });
    std::vector<BuiltExample> examples;
    add_example_builds(engine, problem, examples, true);
    const Prepared prepared = prepare(engine, problem, Purpose::extending);
    const Program& program = compiled(build, source);
    const Subject subject{prepared, settle_time_limit(engine, prepared, examples, ResultCache::on), source, program};
    return Stress(engine, subject, prepared.generators, true).search(plan);
}

StressResult stress_against(Engine& engine, const LooseProblem& loose, const Source& source, const StressPlan& plan) {
    require_language(engine, source);
    require_language(engine, loose.brute_force);
    const Words arguments{uses_library(loose.generator) ? "seed={seed}" : "{seed}"};
    Prepared prepared{{.id = "stress",
                       .folder = fs::canonical(fs::absolute(loose.brute_force.path).parent_path()),
                       .limits = {.time = loose.time_limit, .memory = mib(1024), .output = mib(64)},
                       .groups = {{.name = "sample"}, {.name = "secret"}},
                       .cases = {{.name = "generated",
                                  .origin = {loose.generator.path},
                                  .settings = std::make_shared<CaseSettings>(
                                      CaseSettings{.checker_arguments = loose.checker_arguments}),
                                  .generation = Generation{.arguments = arguments}}},
                       .generators = {loose.generator},
                       .solvers = {loose.brute_force},
                       .checker = loose.checker}};
    Build build;
    std::vector<Program> generators(1);
    engine.jobs.add([&] { build = build_submission(engine, prepared.problem, source); });
    engine.jobs.add([&] { build_solver(engine, prepared.problem, loose.brute_force); });
    engine.jobs.add([&] { generators.front() = build_loose_tool(engine, loose.generator); });
    if (loose.checker) engine.jobs.add([&] { prepared.checker = build_loose_tool(engine, *loose.checker); });
    if (loose.validator)
        engine.jobs.add([&] {
            prepared.validators.push_back({loose.validator->path, build_loose_tool(engine, *loose.validator)});
        });
    engine.jobs.run();
    const Subject subject{prepared, loose.time_limit, source, compiled(build, source)};
    return Stress(engine, subject, std::move(generators), false).search(plan);
}

}  // namespace xorjudge
