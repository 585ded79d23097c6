#include "statement/tool.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

#include "base/serialize.hpp"
#include "toolchain/file_stamps.hpp"

namespace xorjudge::statement {
namespace {

constexpr Bytes max_tool_memory = mib(2048);
constexpr Bytes max_tool_output = mib(256);

cache::CacheKey tool_call_key(cache::Cache& cache, const fs::path& program, const ToolCall& call) {
    cache::CacheKey key("converter", "run " + call.program);
    const auto written = fs::last_write_time(program).time_since_epoch().count();
    key.with("the program", fmt::format("{} {} {}", program.string(), fs::file_size(program), written))
        .with("the arguments", serialize(call.arguments))
        .with("the output's name", call.output_file);
    for (const File& file : call.files) key.with("the file " + file.name, cache.digest(file.content));
    return key;
}

}  // namespace

fs::path find_tool(const std::string& program, const std::string& package) {
    const char* folders = std::getenv("PATH");
    for (const fs::path folder : split(folders != nullptr ? folders : "/usr/local/bin:/usr/bin", ':')) {
        const fs::path path = folder / program;
        if (path.is_absolute() && file_exists(path) && ::access(path.c_str(), X_OK) == 0) return fs::canonical(path);
    }
    throw toolchain::MissingTool(fmt::format("{} is not installed; install the package {}", program, package));
}

ToolResult run_tool(engine::Engine& engine, const ToolCall& call) {
    const fs::path program = find_tool(call.program, call.package);
    const cache::CacheKey key = tool_call_key(engine.cache, program, call);
    if (const auto record = engine.cache.find(key)) return {.output = record->files.at(0).content};

    sandbox::SandboxConfig config{
        .files = call.files, .readable = call.readable, .may_fork = true, .disk_quota = max_tool_output};
    config.readable.push_back(program);
    sandbox::Command command{.arguments = call.arguments,
                             .limits = sandbox::tool_limits(call.time_limit, max_tool_memory, max_tool_output)};
    command.arguments.insert(command.arguments.begin(), program.string());
    const auto instance = engine.sandbox.fresh_instance(config);
    const sandbox::RunResult run = sandbox::run(*instance, command, Content());
    if (!run.outcome.exited_with(0)) {
        const std::string outcome = sandbox::describe_outcome(run.outcome, command.limits);
        return {.failure = call.program + " " + outcome + engine::stderr_suffix(run.errors)};
    }
    const auto output = call.output_file.empty() ? run.output : instance->work_folder().find(call.output_file);
    if (!output) return {.failure = call.program + " wrote no " + call.output_file + engine::stderr_suffix(run.errors)};
    return {.output = engine.cache.put(key, {.files = {{"output", *output}}}).files.at(0).content};
}

ToolCall with_fonts(engine::Engine& engine, ToolCall call) {
    const Strings fonts{"/usr/share/fonts", "/usr/local/share/fonts"};
    call.readable.insert(call.readable.end(), fonts.begin(), fonts.end());
    for (const char* path : {"/etc/fonts", "/usr/share/fontconfig", "/var/cache/fontconfig", "/usr/share/poppler"})
        call.readable.emplace_back(path);
    // The call's files are a part of its cache key.
    const Digest stamp = toolchain::FileStamps(engine.cache.folder()).stamp(fonts, toolchain::FileStamps::Depth::tree);
    call.files.push_back({"fonts.stamp", Content::from_string(stamp)});
    return call;
}

Files converter_scripts(const engine::Engine& engine) {
    return PackageDir(engine.settings.bundled_folder / "templates/statement").files_under({});
}

}  // namespace xorjudge::statement
