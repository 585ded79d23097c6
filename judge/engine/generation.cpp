#include "engine/generation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/packet.hpp"
#include "formats/package.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_case = mib(1024);
constexpr int valid_exit_code = 42;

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

Record run_generator(Engine& engine, const Problem& problem, const Program& generator, const Case& test,
                     const Recipe& recipe) {
    engine.events.started(recipe.task());
    const Generation& generation = *test.generation;
    for (int attempt = 0;; ++attempt) {
        const Sandbox::Lease cell = engine.tool_cell(generator, largest_case + mib(1));
        const Command command = generator.command(generation.arguments_for(attempt), making_limits(problem));
        const RunResult result = run(*cell, command, {});
        Record record;
        for (const char* name : {"testcase.in", "testcase.ans", "testcase.out", "testcase.yaml"}) {
            if (const auto written = cell->box().find(name)) record.files.push_back({name, *written});
        }
        if (find_file(record.files, "testcase.in") == nullptr && result.output.size().count > 0) {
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
    Recipe recipe = recipe_for("generate", problem, test, generator, "the generator");
    recipe.with("the command", pack(test.generation->arguments_for(0)) + pack(test.generation->attempts));
    auto record = engine.store.find(recipe);
    if (!record) record = run_generator(engine, problem, generator, test, recipe);
    for (const auto& [name, content] :
         {std::pair{"testcase.in", &test.input}, {"testcase.ans", &test.answer}, {"testcase.out", &test.output}}) {
        const File* file = find_file(record->files, name);
        if (file != nullptr && !*content) *content = file->content;
    }
    if (!test.input) throw BadInput(test.origin, "the generator printed nothing");
    if (const File* yaml = find_file(record->files, "testcase.yaml")) {
        test.settings = std::make_shared<CaseSettings>(read_case_settings(problem, yaml->content.head(mib(1)), test));
    }
}

std::optional<std::string> validate_case(Engine& engine, const Problem& problem, const fs::path& path,
                                         const Program& validator, const Case& test, InputKind kind) {
    const CaseSettings& settings = *test.settings;
    const auto own = settings.arguments_by_validator.find(path.filename());
    Words arguments = own != settings.arguments_by_validator.end() ? own->second : settings.validator_arguments;
    arguments.insert(arguments.end(), settings.arguments.begin(), settings.arguments.end());
    const auto ask = [&] {
        Limits limits = making_limits(problem);
        limits.output = limits.files = mib(64);
        if (kind == InputKind::guess) limits.cpu = std::chrono::seconds(1 + test.input->size().whole_mib());
        const Command command = validator.command(arguments, limits);
        const RunResult result =
            run(*engine.tool_cell(validator, limits.files + mib(1), test.files), command, *test.input);
        if (result.outcome.exited_with(valid_exit_code)) return Record{};
        const std::string ending = describe(result.outcome, command.limits);
        if (result.outcome.breach != Breach::none && kind == InputKind::real)
            throw BadInput({path}, fmt::format("on {} this validator {}", test.name, ending));
        const std::string said = last_words(validator.under_own_name(result.errors + result.output.head(kib(4))));
        return Record{result.outcome.exited_with(0)
                          ? "exited with code 0; a validator must exit with 42 for valid input" + said
                          : ending + said};
    };
    const auto ask_once = [&] {
        Recipe recipe("validate",
                      fmt::format("validate {}/{} with {}", problem.id, test.name, path.filename().string()));
        recipe.with("the validator", validator.key).with("the validator's arguments", pack(arguments));
        add_case_input(recipe, engine.store, test);
        return engine.store.obtain(recipe, [&] {
            engine.events.started(recipe.task());
            return ask();
        });
    };
    const Record record = kind == InputKind::real ? ask_once() : ask();
    if (record.data.empty()) return std::nullopt;
    return path.filename().string() + " " + record.data;
}

Content solve_case(Engine& engine, const Problem& problem, const fs::path& path, const Program& solver,
                   const Case& test) {
    Recipe recipe = recipe_for("answer", problem, test, solver, "the model solution");
    add_case_input(recipe, engine.store, test);
    const Record record = engine.store.obtain(recipe, [&] {
        engine.events.started(recipe.task());
        Limits limits = making_limits(problem);
        limits.files = problem.limits.output;
        const Command command = solver.command(test.settings->arguments, limits);
        const RunResult result = run(*engine.submission_cell(solver, problem, test), command, *test.input);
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
