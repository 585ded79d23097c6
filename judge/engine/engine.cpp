#include "engine/engine.hpp"

#include "base/serialize.hpp"
#include "engine/prepare/package_script.hpp"
#include "engine/task_types/task_rules.hpp"

namespace xorjudge::engine {
namespace {

sandbox::SandboxConfig make_sandbox_config(const Program& program, const Files& extra, bool may_fork,
                                           Bytes disk_quota) {
    sandbox::SandboxConfig config{program.files, program.readable, may_fork, disk_quota};
    config.may_pair_sockets = program.needs_socket_pair;
    for (const File& file : extra) put_file(config.files, file);
    return config;
}

}  // namespace

OpenOptions EngineSettings::open_options() const {
    return {
        .root = root,
        .unzip_dir = cache_folder / "unpacked",
        .run_script = [settings = *this](const PackageScript& script) { return run_package_script(settings, script); },
        .overrides = overrides};
}

Engine::Engine(EngineSettings engine_settings, EngineEvents engine_events)
    : settings(std::move(engine_settings)),
      events(std::move(engine_events)),
      cache(settings.cache_folder, settings.cache_capacity, events.cache_missed),
      sandbox({.spool_folder = cache.scratch_folder(),
               .level = settings.sandbox_level,
               .hidden = {settings.cache_folder, settings.bundled_folder, settings.bundled_folder / "problems",
                          settings.bundled_folder / "solutions"},
               .max_idle_instances = 8 * std::size_t{settings.threads} + 4}),
      toolchain(toolchain::Languages(settings.languages_file), cache, sandbox, events.started),
      jobs(settings.threads) {}

sandbox::Sandbox::Lease Engine::tool_sandbox(const Program& program, Bytes disk_quota, const Files& extra) {
    const sandbox::SandboxConfig config = make_sandbox_config(program, extra, true, disk_quota);
    return extra.empty() ? sandbox.shared_instance(program.key, config) : sandbox.fresh_instance(config);
}

// A shared sandbox is read-only, so all that one run leaves for the next is how far it moved the process id counter.
// Between the passes or the processes of one test case, even that would be a way to cheat.
sandbox::Sandbox::Lease Engine::submission_sandbox(const Program& program, const Problem& problem,
                                                   const TestCase& test) {
    const Bytes input_size = io_file_names(problem).input_file.empty() ? Bytes{} : test.input.value().size();
    const Bytes step_file_size = is_two_step(problem) ? problem.limits.output : Bytes{};
    const bool may_write = problem.allow_file_writing || is_two_step(problem);
    const Bytes disk_quota = may_write ? problem.limits.output + mib(1) + input_size + step_file_size : Bytes{};
    // A driver that the package includes may fork, to run the submission several times.
    sandbox::SandboxConfig config = make_sandbox_config(program, test.files, !problem.graders.empty(), disk_quota);
    config.is_submission = true;
    const auto* communication = std::get_if<CommunicationTask>(&problem.task);
    const bool has_several_runs = is_multi_pass(problem) || (communication != nullptr && communication->processes > 1);
    const bool can_share = !may_write && !has_several_runs && test.files.empty();
    return can_share ? sandbox.shared_instance(program.key, config) : sandbox.fresh_instance(config);
}

RunResult Engine::run_submission(const Program& program, const Problem& problem, const TestCase& test,
                                 const Command& command, const Content& input, const ShouldCancel& should_cancel) {
    if (is_two_step(problem)) return run_two_steps(*this, program, problem, test, command, input, should_cancel);
    const auto instance = submission_sandbox(program, problem, test);
    const BatchTask files = io_file_names(problem);
    const sandbox::WorkFolder& folder = instance->work_folder();
    if (!files.input_file.empty()) folder.put(files.input_file, input);
    const bool reads_stream = files.input_file.empty() || files.allows_streams;
    auto result = sandbox::run(*instance, command, reads_stream ? input : Content(), should_cancel);
    if (files.output_file.empty()) return result;
    const std::optional<Content> written = folder.find(files.output_file);
    if (written || !files.allows_streams)
        result.output = spool_copy(written.value_or(Content()), cache.scratch_folder());
    return result;
}

Content Engine::cached_file(const CacheKey& key, const std::function<Content()>& make) {
    return cache.find_or_make(key, [&] { return cache::CacheRecord{.files = {{"file", make()}}}; }).files.at(0).content;
}

void add_test_input(CacheKey& key, cache::Cache& cache, const TestCase& test) {
    key.with("the input", cache.digest(*test.input))
        .with("the test case's arguments", serialize(test.settings->arguments));
    for (const File& file : test.files) key.with("the test case's file " + file.name, cache.digest(file.content));
}

std::string stderr_suffix(std::string_view errors) {
    constexpr std::size_t max_length = 600;
    errors = trimmed(errors);
    // A sanitizer says what matters first, and ends with a map of memory.
    for (const std::string_view mark : {": runtime error: ", "ERROR: AddressSanitizer"}) {
        if (const std::size_t at = errors.find(mark); at != std::string_view::npos)
            return ": " + truncate_text(errors.substr(errors.rfind('\n', at) + 1), max_length);
    }
    if (errors.size() > max_length) return ": …" + std::string(errors.substr(errors.size() - max_length));
    return errors.empty() ? "" : ": " + std::string(errors);
}

std::string describe_failure(const Program& program, const Command& command, const RunResult& result) {
    return describe_outcome(result.outcome, command.limits) + stderr_suffix(program.restore_filename(result.errors));
}

std::optional<std::string> catch_missing_language(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const toolchain::UnknownLanguage& unknown) {
        return unknown.what();
    } catch (const toolchain::MissingTool& missing) {
        return missing.what();
    }
}

}  // namespace xorjudge::engine
