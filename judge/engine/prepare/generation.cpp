#include "engine/prepare/generation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <thread>
#include "base/serialize.hpp"
#include "formats/package.hpp"
#include "formats/samples.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_case = mib(1024);
constexpr const char* bounds_file = ".bounds";
constexpr Duration quick_generation = std::chrono::milliseconds(100);

using WallClock = std::chrono::system_clock;

struct Generated {
    WallClock::time_point ended;
    Duration cpu{};
};

Limits making_limits(const Problem& problem) {
    return tool_limits(problem.limits.generator_time, std::max(problem.limits.memory, mib(2048)), largest_case);
}

Recipe recipe_for(const char* verb, const Problem& problem, const Case& test, const Program& program,
                  const char* role) {
    Recipe recipe(verb, fmt::format("{} {}/{}", verb, problem.id, test.name));
    const Limits limits = making_limits(problem);
    recipe.with(role, program.key).with("a limit", pack(limits.cpu) + pack(limits.memory));
    return recipe;
}

Recipe generation_recipe(const char* verb, const Problem& problem, const Program& generator, const Case& test) {
    const Generation& generation = *test.generation;
    Recipe recipe = recipe_for(verb, problem, test, generator, "the generator");
    return recipe.with("the command", pack(generation.arguments_for(0)) + pack(generation.attempts) + generation.file);
}

Record run_generator(Engine& engine, const Problem& problem, const Program& generator, const Case& test,
                     const Recipe& recipe) {
    engine.events.started(recipe.task());
    const Generation& generation = *test.generation;
    for (int attempt = 0;; ++attempt) {
        const Sandbox::Lease cell = engine.tool_cell(generator, largest_case + mib(1));
        const Command command = generator.command(generation.arguments_for(attempt), making_limits(problem));
        const RunResult result = run(*cell, command, {});
        Record record{pack(Generated{WallClock::now(), result.outcome.cpu})};
        for (const char* zeros : {"", "0", "00"}) {
            const auto written =
                is_valid_name(generation.file) ? cell->box().find(zeros + generation.file) : std::nullopt;
            if (written && record.files.empty()) record.files.push_back({"testcase.in", *written});
        }
        Words extensions = override_extensions();
        extensions.insert(extensions.begin(), {".in", ".ans", ".out", ".yaml"});
        for (const std::string& extension : extensions) {
            const std::string name = "testcase" + extension;
            if (const auto written = cell->box().find(name)) record.files.push_back({name, *written});
        }
        if (find_file(record.files, "testcase.in") == nullptr && generation.file.empty() &&
            result.output.size().count > 0) {
            record.files.push_back({"testcase.in", result.output});
        }
        const bool has_input = test.input || find_file(record.files, "testcase.in") != nullptr;
        if (result.outcome.exited_with(0) && has_input) return engine.store.put(recipe, std::move(record));
        if (attempt + 1 < generation.attempts && result.outcome.breach == Breach::none) continue;
        Words shown = generation.arguments_for(attempt);
        shown.insert(shown.begin(), problem.generators[generation.generator].path.filename());
        throw BadInput(
            test.origin,
            fmt::format("the generator `{}` {}{}", join(shown, " "),
                        result.outcome.exited_with(0) ? "printed nothing" : describe(result.outcome, command.limits),
                        last_words(generator.under_own_name(result.errors))));
    }
}

}  // namespace

void generate_case(Engine& engine, const Problem& problem, const Program& generator, Case& test) {
    const Recipe recipe = generation_recipe("generate", problem, generator, test);
    auto record = engine.store.find(recipe);
    if (!record) record = run_generator(engine, problem, generator, test, recipe);
    for (const auto& [name, content] :
         {std::pair{"testcase.in", &test.input}, {"testcase.ans", &test.answer}, {"testcase.out", &test.output}}) {
        const File* file = find_file(record->files, name);
        if (file != nullptr && !*content) *content = file->content;
    }
    for (const std::string& extension : override_extensions()) {
        if (const File* file = find_file(record->files, "testcase" + extension))
            test.overrides.emplace(extension, file->content);
    }
    if (!test.input) throw BadInput(test.origin, "the generator printed nothing");
    if (const File* yaml = find_file(record->files, "testcase.yaml")) {
        test.settings = std::make_shared<CaseSettings>(read_case_settings(problem, yaml->content.head(mib(1)), test));
    }
}

bool generates_another_input(Engine& engine, const Problem& problem, const Program& generator, const Case& test,
                             bool insists) {
    const auto first = engine.store.find(generation_recipe("generate", problem, generator, test));
    if (!first) return false;
    const auto [ended, cpu] = unpack<Generated>(first->data);
    if (cpu > quick_generation && !insists) return false;
    const Recipe recipe = generation_recipe("regenerate", problem, generator, test);
    auto second = engine.store.find(recipe);
    if (!second) {
        // A seed from time() would come out the same within the second.
        const auto next_second = std::chrono::floor<std::chrono::seconds>(ended) + std::chrono::milliseconds(1020);
        std::this_thread::sleep_for(
            std::min<WallClock::duration>(next_second - WallClock::now(), std::chrono::seconds(2)));
        second = run_generator(engine, problem, generator, test, recipe);
    }
    const auto digest = [&](const File& file) { return engine.store.digest(file.content); };
    return !std::ranges::equal(first->files, second->files, {}, digest, digest);
}

Validation validate_case(Engine& engine, const Problem& problem, const fs::path& path, const Program& validator,
                         const Case& test, InputKind kind) {
    const CaseSettings& settings = *test.settings;
    const auto own = settings.arguments_by_validator.find(path.filename());
    Words arguments = own != settings.arguments_by_validator.end() ? own->second : settings.validator_arguments;
    arguments.insert(arguments.end(), settings.arguments.begin(), settings.arguments.end());
    const int valid_exit_code = problem.uses_testlib() ? 0 : 42;
    if (problem.uses_testlib()) arguments.insert(arguments.end(), {"--testOverviewLogFileName", bounds_file});
    const auto ask = [&] {
        Limits limits = making_limits(problem);
        limits.output = limits.files = mib(64);
        if (kind != InputKind::real) {
            limits.cpu = std::chrono::seconds(1 + test.input->size().whole_mib());
            limits.wall = wall_limit_for(limits.cpu);
        }
        Command command = validator.command(arguments, limits);
        if (kind == InputKind::real) command.environment.push_back(std::string("XORJUDGE_BOUNDS=") + bounds_file);
        const Sandbox::Lease cell = engine.tool_cell(validator, limits.files + mib(1), test.files);
        const RunResult result = run(*cell, command, *test.input);
        if (result.outcome.exited_with(valid_exit_code))
            return Validation{{}, cell->box().find(bounds_file).value_or(Content()).head(kib(64))};
        const std::string ending = describe(result.outcome, command.limits);
        if (result.outcome.breach != Breach::none && kind == InputKind::real)
            throw BadInput({path}, fmt::format("on {} this validator {}", test.name, ending));
        const std::string said = last_words(validator.under_own_name(result.errors + result.output.head(kib(4))));
        return Validation{result.outcome.exited_with(0)
                              ? "exited with code 0; a validator must exit with 42 for valid input" + said
                              : ending + said};
    };
    const auto ask_once = [&] {
        Recipe recipe("validate",
                      fmt::format("validate {}/{} with {}", problem.id, test.name, path.filename().string()));
        recipe.with("the validator", validator.key).with("the validator's arguments", pack(arguments) + pack(kind));
        add_case_input(recipe, engine.store, test);
        return engine.store.obtain(recipe, [&] {
            engine.events.started(recipe.task());
            return Record{pack(ask())};
        });
    };
    Validation validation = kind != InputKind::guess ? unpack<Validation>(ask_once().data) : ask();
    if (!validation.objection.empty()) validation.objection.insert(0, path.filename().string() + " ");
    return validation;
}

Content solve_case(Engine& engine, const Problem& problem, const fs::path& path, const Program& solver,
                   const Case& test) {
    Recipe recipe = recipe_for("answer", problem, test, solver, "the model solution");
    add_case_input(recipe, engine.store, test);
    recipe.with("the problem's files", problem.input_file + " " + problem.output_file);
    const Record record = engine.store.obtain(recipe, [&] {
        engine.events.started(recipe.task());
        Limits limits = making_limits(problem);
        limits.files = problem.limits.output;
        const Command command = solver.command(test.settings->arguments, limits);
        const RunResult result = engine.run_submission(solver, problem, test, command, *test.input);
        if (result.outcome.exited_with(0)) return Record{{}, {{"testcase.ans", result.output}}};
        throw BadInput({path},
                       fmt::format("on {} the model solution {}{}", test.name, describe(result.outcome, command.limits),
                                   last_words(solver.under_own_name(result.errors))));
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

}  // namespace xorjudge
