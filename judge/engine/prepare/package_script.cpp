#include "engine/prepare/package_script.hpp"

#include "base/serialize.hpp"
#include "engine/prepare/build.hpp"

namespace xorjudge::engine {

std::string run_package_script(const EngineSettings& settings, const PackageScript& script) {
    Engine engine(settings, {});
    const Problem no_problem{.leniency = full_leniency};
    const Program program = build_staged(engine, no_problem, script.source);
    CacheKey key("script", "run " + script.source.path.string());
    key.with("the script", program.key).with("its arguments", serialize(script.arguments));
    for (const File& file : script.files) key.with("the file " + file.name, engine.cache.digest(file.content));
    const auto run_script = [&] {
        const Limits limits = sandbox::tool_limits(no_problem.limits.generator_time, mib(2048), mib(16));
        const Command command = program.command(script.arguments, limits);
        const auto instance = engine.tool_sandbox(program, mib(256), script.files);
        const RunResult result = sandbox::run(*instance, command, Content());
        if (!result.outcome.exited_with(0))
            throw BadInput({script.source.path}, "this script " + describe_failure(program, command, result));
        return cache::CacheRecord{.data = result.output.text()};
    };
    return engine.cache.find_or_make(key, run_script).data;
}

}  // namespace xorjudge::engine
