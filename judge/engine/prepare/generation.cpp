#include "engine/prepare/generation.hpp"

#include <fmt/core.h>
#include <thread>

#include "base/serialize.hpp"
#include "problem/samples.hpp"

namespace xorjudge::engine {
namespace {

constexpr Bytes max_test_size = mib(1024);
constexpr Duration quick_generation = std::chrono::milliseconds(100);

using WallClock = std::chrono::system_clock;

// Kept in the cache with a generator's files.
struct GeneratorRun {
    WallClock::time_point ended;
    Duration cpu{};
};

CacheKey step_cache_key(const char* verb, const Problem& problem, const TestCase& test) {
    const Limits limits = generation_limits(problem);
    return CacheKey(verb, fmt::format("{} {}/{}", verb, problem.id, test.name))
        .with("a limit", serialize(limits.cpu) + serialize(limits.memory));
}

CacheKey generation_cache_key(const char* verb, Engine& engine, const Problem& problem, const Program& generator,
                              const TestCase& test) {
    const GeneratorCall& call = test.generator_call.value();
    CacheKey key = step_cache_key(verb, problem, test);
    for (const File& file : call.files)
        key.with("the generator's file " + file.name, engine.cache.digest(file.content));
    return key.with("the generator", generator.key)
        .with("the command", serialize(call.arguments_for(0)) + serialize(call.attempts) + call.output_file)
        .with("the generator's input", engine.cache.digest(call.standard_input))
        .with("the header or the footer", serialize(call.header) + serialize(call.footer));
}

Content with_header_and_footer(const Content& printed, const GeneratorCall& call, const fs::path& scratch_folder) {
    if (call.header.empty() && call.footer.empty()) return printed;
    Spool spool(scratch_folder);
    spool.append(call.header);
    printed.for_each_chunk([&](std::string_view chunk) { spool.append(chunk); });
    spool.append(call.footer);
    return spool.finish();
}

// What a generator made, under the names "testcase.in", "testcase.ans" and so on.
Files generated_files(const sandbox::WorkFolder& folder, const GeneratorCall& call, const Content& printed) {
    Files files;
    for (const char* zeros : {"", "0", "00"}) {
        const auto written = is_valid_name(call.output_file) ? folder.find(zeros + call.output_file) : std::nullopt;
        if (written && files.empty()) files.push_back({"testcase.in", *written});
    }
    Strings extensions = override_extensions();
    extensions.insert(extensions.begin(), {".in", ".ans", ".out", ".yaml"});
    for (const std::string& extension : extensions) {
        if (const auto written = folder.find("testcase" + extension))
            files.push_back({"testcase" + extension, *written});
    }
    if (find_file(files, "testcase.in") == nullptr && call.output_file.empty() && printed.size().count > 0)
        files.push_back({"testcase.in", printed});
    return files;
}

// Stores the files before it gives up the sandbox that holds them.
cache::CacheRecord run_generator(Engine& engine, const Problem& problem, const Program& generator, const TestCase& test,
                                 const CacheKey& key) {
    engine.events.started(key.description());
    const GeneratorCall& call = test.generator_call.value();
    for (int attempt = 0;; ++attempt) {
        const auto instance = engine.tool_sandbox(generator, max_test_size + mib(1), call.files);
        Strings arguments = call.arguments_for(attempt);
        const Command command = generator.command(arguments, generation_limits(problem));
        const RunResult result = run(*instance, command, call.standard_input);
        const Content printed = with_header_and_footer(result.output, call, engine.cache.scratch_folder());
        cache::CacheRecord record{.data = serialize(GeneratorRun{.ended = WallClock::now(), .cpu = result.outcome.cpu}),
                                  .files = generated_files(instance->work_folder(), call, printed)};
        const bool has_input = test.input || find_file(record.files, "testcase.in") != nullptr;
        if (result.outcome.exited_with(0) && has_input) return engine.cache.put(key, std::move(record));
        if (attempt + 1 < call.attempts && result.outcome.exceeded == ExceededLimit::none) continue;
        arguments.insert(arguments.begin(), problem.generators[call.generator].path.filename());
        const std::string failure = result.outcome.exited_with(0) ? "printed nothing" + stderr_suffix(result.errors)
                                                                  : describe_failure(generator, command, result);
        throw BadInput(test.origin, fmt::format("the generator `{}` {}", join(arguments, " "), failure));
    }
}

}  // namespace

Limits generation_limits(const Problem& problem) {
    return sandbox::tool_limits(problem.limits.generator_time, std::max(problem.limits.memory, mib(2048)),
                                max_test_size);
}

void generate_test(Engine& engine, const Problem& problem, const Program& generator, TestCase& test) {
    const CacheKey key = generation_cache_key("generate", engine, problem, generator, test);
    auto record = engine.cache.find(key);
    if (!record) record = run_generator(engine, problem, generator, test, key);
    for (const auto& [name, content] : record->files) {
        const std::string extension = name.substr(name.find('.'));
        if (extension == ".in" && !test.input) test.input = content;
        if (extension == ".ans" && !test.answer) test.answer = content;
        if (extension == ".out" && !test.output) test.output = content;
        if (is_one_of(extension, override_extensions())) test.overrides.emplace(extension, content);
        if (extension == ".yaml" && problem.parse_generated_settings != nullptr)
            test.settings =
                std::make_shared<TestSettings>(problem.parse_generated_settings(problem, content.head(mib(1)), test));
    }
    if (!test.input) throw BadInput(test.origin, "the generator printed nothing");
}

bool is_nondeterministic(Engine& engine, const Problem& problem, const Program& generator, const TestCase& test,
                         bool even_if_slow) {
    const auto first = engine.cache.find(generation_cache_key("generate", engine, problem, generator, test));
    if (!first) return false;
    const auto [ended, cpu] = deserialize<GeneratorRun>(first->data);
    if (cpu > quick_generation && !even_if_slow) return false;
    const CacheKey key = generation_cache_key("regenerate", engine, problem, generator, test);
    auto second = engine.cache.find(key);
    if (!second) {
        // A seed from time() would be the same within one second.
        const auto next_second = std::chrono::floor<std::chrono::seconds>(ended) + std::chrono::milliseconds(1020);
        std::this_thread::sleep_for(
            std::min<WallClock::duration>(next_second - WallClock::now(), std::chrono::seconds(2)));
        second = run_generator(engine, problem, generator, test, key);
    }
    const auto digest = [&](const File& file) { return engine.cache.digest(file.content); };
    return !std::ranges::equal(first->files, second->files, {}, digest, digest);
}

Content compute_answer(Engine& engine, const PreparedProblem& prepared, const fs::path& path, const Program& solution,
                       const TestCase& test) {
    const Problem& problem = prepared.problem;
    const BatchTask files = io_file_names(problem);
    CacheKey key = step_cache_key("answer", problem, test);
    add_test_input(key, engine.cache, test);
    key.with("the model solution", solution.key).with("the problem's files", serialize(files));
    if (is_two_step(problem)) key.with("the problem's type", "two-step");
    Content answer = engine.cached_file(key, [&] {
        engine.events.started(key.description());
        Limits limits = generation_limits(problem);
        limits.files = problem.limits.output;
        const Command command = solution.command(test.settings->arguments, limits);
        const RunResult result = engine.run_submission(solution, problem, test, command, test.input.value());
        if (result.outcome.exited_with(0)) return result.output;
        throw BadInput({path},
                       "on " + test.name + " the reference solution " + describe_failure(solution, command, result));
    });

    if (answer.size() <= problem.limits.output) return answer;
    throw BadInput(test.origin,
                   fmt::format("the answer to {} has {}, which exceeds the output limit; raise 'output' under 'limits'",
                               test.name, describe(answer.size())));
}

}  // namespace xorjudge::engine
