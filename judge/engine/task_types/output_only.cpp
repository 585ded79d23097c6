// Output-only tasks: the checker judges the submitted files. A program that makes the outputs runs as in a batch task.
#include <fmt/core.h>

#include "engine/task_types/task_rules.hpp"
#include "problem/windows_files.hpp"

namespace xorjudge::engine {
namespace {

// The outputs become the files of a program that has no command.
BuildResult build_outputs_or_program(Engine& engine, const Problem& problem, const Source& source, BuildMode mode,
                                     Author author) {
    if (!is_outputs(source)) return compile_submission(engine, problem, source, mode, author);
    Program program{.files = source.files};
    std::ranges::sort(program.files, {}, &File::name);
    CacheKey key("outputs", source.path);
    for (const File& file : program.files) key.with(file.name, engine.cache.digest(file.content));
    program.key = key.digest();
    const Language& language = engine.toolchain.detect_language(source);
    return {.program = std::move(program), .language = language.id, .language_name = language.name};
}

bool is_runnable(const Program& program) {
    return !program.run.empty();
}

const Content* find_output(const Program& outputs, const std::string& name) {
    const auto found = std::ranges::lower_bound(outputs.files, name, {}, &File::name);
    return found != outputs.files.end() && found->name == name ? &found->content : nullptr;
}

// The message is only about the submitted file, so a team may read it.
CheckerResult rejected_output(Verdict verdict, const std::string& message) {
    return {.result = {.verdict = verdict, .message = message, .team_message = message}};
}

CheckerResult check_submitted_output(TestRun& test_run) {
    const std::string& name = test_run.test.definition.output_name;
    if (name.empty()) {
        test_run.skipped_checker = true;
        return {};
    }
    const Content* found = find_output(test_run.program, name);
    if (found == nullptr) return rejected_output(Verdict::WA, fmt::format("the output {} was not submitted", name));
    const Content& output = *found;
    if (output.size() > test_run.limits.output) {
        return rejected_output(Verdict::OLE, fmt::format("{} has {}, which exceeds the output limit of {}", name,
                                                         describe(output.size()), describe(test_run.limits.output)));
    }
    bool is_from_windows = false;
    try {
        is_from_windows = needs_unix_conversion(output, {name});
    } catch (const BadInput& wrong_encoding) {
        return rejected_output(Verdict::WA, wrong_encoding.what());
    }
    test_run.output = is_from_windows ? to_unix_text(output, test_run.engine.cache.scratch_folder()) : output;
    return test_run.checker.check(test_run.test.input, test_run.output);
}

CheckerResult run_output_only(TestRun& test_run) {
    return is_runnable(test_run.program) ? run_batch_pass(test_run, test_run.test.input)
                                         : check_submitted_output(test_run);
}

Content answer_from_outputs_or_program(Engine& engine, const PreparedProblem& prepared, const fs::path& path,
                                       const Program& solution, const TestCase& test) {
    if (is_runnable(solution)) return compute_answer(engine, prepared, path, solution, test);
    if (const Content* output = find_output(solution, test.output_name)) return *output;
    throw BadInput({path}, fmt::format("this solution gives the answers, but has no output for {}", test.name));
}

}  // namespace

TaskRules rules_for(const OutputOnlyTask& task) {
    return {.cache_key = "output-only, or " + rules_for(task.program_files).cache_key,
            .build = build_outputs_or_program,
            .run = run_output_only,
            .make_answer = answer_from_outputs_or_program};
}

}  // namespace xorjudge::engine
