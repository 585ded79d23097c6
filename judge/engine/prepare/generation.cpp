#include "engine/prepare/generation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <thread>
#include "base/serialize.hpp"
#include "formats/package.hpp"
#include "formats/samples.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::engine {
namespace {

constexpr Bytes max_test_size = mib(1024);
constexpr const char* bounds_file = ".bounds";
constexpr Duration quick_generation = std::chrono::milliseconds(100);

using WallClock = std::chrono::system_clock;

struct GeneratorRun {
    WallClock::time_point ended;
    Duration cpu{};
};

sandbox::Limits generation_limits(const Problem& problem) {
    return tool_limits(problem.limits.generator_time, std::max(problem.limits.memory, mib(2048)), max_test_size);
}

cache::CacheKey step_cache_key(const char* verb, const Problem& problem, const TestCase& test,
                               const toolchain::Program& program, const char* role) {
    cache::CacheKey key(verb, fmt::format("{} {}/{}", verb, problem.id, test.name));
    const sandbox::Limits limits = generation_limits(problem);
    key.with(role, program.key).with("a limit", serialize(limits.cpu) + serialize(limits.memory));
    return key;
}

cache::CacheKey generation_cache_key(const char* verb, const Problem& problem, const toolchain::Program& generator,
                                     const TestCase& test) {
    const GeneratorCall& generation = *test.generator_call;
    cache::CacheKey key = step_cache_key(verb, problem, test, generator, "the generator");
    return key.with("the command",
                    serialize(generation.arguments_for(0)) + serialize(generation.attempts) + generation.output_file);
}

cache::CacheRecord run_generator(Engine& engine, const Problem& problem, const toolchain::Program& generator,
                                 const TestCase& test, const cache::CacheKey& key) {
    engine.events.started(key.task());
    const GeneratorCall& generation = *test.generator_call;
    for (int attempt = 0;; ++attempt) {
        const sandbox::Sandbox::Lease instance = engine.tool_sandbox(generator, max_test_size + mib(1));
        const sandbox::Command command =
            generator.command(generation.arguments_for(attempt), generation_limits(problem));
        const sandbox::RunResult result = sandbox::run(*instance, command, {});
        cache::CacheRecord record{serialize(GeneratorRun{WallClock::now(), result.outcome.cpu})};
        for (const char* zeros : {"", "0", "00"}) {
            const auto written = is_valid_name(generation.output_file)
                                     ? instance->work_folder().find(zeros + generation.output_file)
                                     : std::nullopt;
            if (written && record.files.empty()) record.files.push_back({"testcase.in", *written});
        }
        Strings extensions = formats::override_extensions();
        extensions.insert(extensions.begin(), {".in", ".ans", ".out", ".yaml"});
        for (const std::string& extension : extensions) {
            const std::string name = "testcase" + extension;
            if (const auto written = instance->work_folder().find(name)) record.files.push_back({name, *written});
        }
        if (find_file(record.files, "testcase.in") == nullptr && generation.output_file.empty() &&
            result.output.size().count > 0) {
            record.files.push_back({"testcase.in", result.output});
        }
        const bool has_input = test.input || find_file(record.files, "testcase.in") != nullptr;
        if (result.outcome.exited_with(0) && has_input) return engine.cache.put(key, std::move(record));
        if (attempt + 1 < generation.attempts && result.outcome.exceeded == sandbox::ExceededLimit::none) continue;
        Strings shown = generation.arguments_for(attempt);
        shown.insert(shown.begin(), problem.generators[generation.generator].path.filename());
        throw BadInput(test.origin, fmt::format("the generator `{}` {}{}", join(shown, " "),
                                                result.outcome.exited_with(0)
                                                    ? "printed nothing"
                                                    : sandbox::describe_outcome(result.outcome, command.limits),
                                                stderr_suffix(generator.restore_filename(result.errors))));
    }
}

}  // namespace

void generate_test(Engine& engine, const Problem& problem, const toolchain::Program& generator, TestCase& test) {
    const cache::CacheKey key = generation_cache_key("generate", problem, generator, test);
    auto record = engine.cache.find(key);
    if (!record) record = run_generator(engine, problem, generator, test, key);
    for (const auto& [name, content] :
         {std::pair{"testcase.in", &test.input}, {"testcase.ans", &test.answer}, {"testcase.out", &test.output}}) {
        const File* file = find_file(record->files, name);
        if (file != nullptr && !*content) *content = file->content;
    }
    for (const std::string& extension : formats::override_extensions()) {
        if (const File* file = find_file(record->files, "testcase" + extension))
            test.overrides.emplace(extension, file->content);
    }
    if (!test.input) throw BadInput(test.origin, "the generator printed nothing");
    if (const File* yaml = find_file(record->files, "testcase.yaml")) {
        test.settings =
            std::make_shared<TestSettings>(formats::read_case_settings(problem, yaml->content.head(mib(1)), test));
    }
}

bool is_nondeterministic(Engine& engine, const Problem& problem, const toolchain::Program& generator,
                         const TestCase& test, bool even_if_slow) {
    const auto first = engine.cache.find(generation_cache_key("generate", problem, generator, test));
    if (!first) return false;
    const auto [ended, cpu] = deserialize<GeneratorRun>(first->data);
    if (cpu > quick_generation && !even_if_slow) return false;
    const cache::CacheKey key = generation_cache_key("regenerate", problem, generator, test);
    auto second = engine.cache.find(key);
    if (!second) {
        // A seed from time() would come out the same within the second.
        const auto next_second = std::chrono::floor<std::chrono::seconds>(ended) + std::chrono::milliseconds(1020);
        std::this_thread::sleep_for(
            std::min<WallClock::duration>(next_second - WallClock::now(), std::chrono::seconds(2)));
        second = run_generator(engine, problem, generator, test, key);
    }
    const auto digest = [&](const File& file) { return engine.cache.digest(file.content); };
    return !std::ranges::equal(first->files, second->files, {}, digest, digest);
}

ValidationResult run_validator(Engine& engine, const Problem& problem, const fs::path& path,
                               const toolchain::Program& validator, const TestCase& test, InputKind kind) {
    const TestSettings& settings = *test.settings;
    const auto own = settings.arguments_by_validator.find(path.filename());
    Strings arguments = own != settings.arguments_by_validator.end() ? own->second : settings.validator_arguments;
    arguments.insert(arguments.end(), settings.arguments.begin(), settings.arguments.end());
    const int valid_exit_code = problem.uses_testlib() ? 0 : 42;
    if (problem.uses_testlib()) arguments.insert(arguments.end(), {"--testOverviewLogFileName", bounds_file});
    const auto run_uncached = [&] {
        sandbox::Limits limits = generation_limits(problem);
        limits.output = limits.files = mib(64);
        if (kind != InputKind::real) {
            limits.cpu = std::chrono::seconds(1 + test.input->size().whole_mib());
            limits.wall = sandbox::wall_limit_for(limits.cpu);
        }
        sandbox::Command command = validator.command(arguments, limits);
        if (kind == InputKind::real) command.environment.push_back(std::string("XORJUDGE_BOUNDS=") + bounds_file);
        const sandbox::Sandbox::Lease instance = engine.tool_sandbox(validator, limits.files + mib(1), test.files);
        const sandbox::RunResult result = sandbox::run(*instance, command, *test.input);
        if (result.outcome.exited_with(valid_exit_code))
            return ValidationResult{{}, instance->work_folder().find(bounds_file).value_or(Content()).head(kib(64))};
        const std::string ending = sandbox::describe_outcome(result.outcome, command.limits);
        if (result.outcome.exceeded != sandbox::ExceededLimit::none && kind == InputKind::real)
            throw BadInput({path}, fmt::format("on {} this validator {}", test.name, ending));
        const std::string details =
            stderr_suffix(validator.restore_filename(result.errors + result.output.head(kib(4))));
        return ValidationResult{result.outcome.exited_with(0)
                                    ? "exited with code 0; a validator must exit with 42 for valid input" + details
                                    : ending + details};
    };
    const auto run_cached = [&] {
        cache::CacheKey key("validate",
                            fmt::format("validate {}/{} with {}", problem.id, test.name, path.filename().string()));
        key.with("the validator", validator.key)
            .with("the validator's arguments", serialize(arguments) + serialize(kind));
        add_test_input(key, engine.cache, test);
        return engine.cache.find_or_make(key, [&] {
            engine.events.started(key.task());
            return cache::CacheRecord{serialize(run_uncached())};
        });
    };
    ValidationResult validation =
        kind != InputKind::shrink_candidate ? deserialize<ValidationResult>(run_cached().data) : run_uncached();
    if (!validation.error.empty()) validation.error.insert(0, path.filename().string() + " ");
    return validation;
}

Content compute_answer(Engine& engine, const Problem& problem, const fs::path& path, const toolchain::Program& solution,
                       const TestCase& test) {
    cache::CacheKey key = step_cache_key("answer", problem, test, solution, "the model solution");
    add_test_input(key, engine.cache, test);
    key.with("the problem's files", problem.input_file + " " + problem.output_file);
    const cache::CacheRecord record = engine.cache.find_or_make(key, [&] {
        engine.events.started(key.task());
        sandbox::Limits limits = generation_limits(problem);
        limits.files = problem.limits.output;
        const sandbox::Command command = solution.command(test.settings->arguments, limits);
        const sandbox::RunResult result = engine.run_submission(solution, problem, test, command, *test.input);
        if (result.outcome.exited_with(0)) return cache::CacheRecord{{}, {{"testcase.ans", result.output}}};
        throw BadInput({path}, fmt::format("on {} the model solution {}{}", test.name,
                                           sandbox::describe_outcome(result.outcome, command.limits),
                                           stderr_suffix(solution.restore_filename(result.errors))));
    });
    const Content& answer = record.files.at(0).content;
    if (answer.size() > problem.limits.output) {
        throw BadInput(
            test.origin,
            fmt::format("the answer to {} has {}, which no submission may print; raise 'output' under 'limits'",
                        test.name, describe(answer.size())));
    }
    return answer;
}

}  // namespace xorjudge::engine
