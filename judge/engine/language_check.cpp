#include "engine/language_check.hpp"

namespace xorjudge::engine {
namespace {

void check_language(Engine& engine, const Language& language, LanguageCheck& check) {
    using enum LanguageCheck::Status;
    try {
        check.tool = engine.toolchain.installation(language).tool;
        check.name = engine.toolchain.full_name(language);
    } catch (const toolchain::MissingTool& tool) {
        check.message = tool.what();
        return;
    }
    check.status = language.example.empty() ? untried : broken;
    check.message = "this language was not tried, because it has no 'example' in languages.yaml";
    if (check.status == untried) return;
    try {
        const BuildResult build = engine.toolchain.build_example(language);
        check.message = truncate_text(build.message, 600);
        if (!build.program) return;
        Limits limits = sandbox::tool_limits(std::chrono::seconds(10), mib(256), mib(1));
        limits.tasks = Limits().tasks;  // as for a submission
        const Command command = build.program->command({}, limits);
        const RunResult result =
            sandbox::run(*engine.submission_sandbox(*build.program, {}, {}), command, Content::from_string("12 10\n"));
        if (!result.outcome.exited_with(0)) {
            check.message = "a small program " + sandbox::describe_outcome(result.outcome, command.limits) +
                            stderr_suffix(result.errors);
        } else if (trimmed(result.output.text()) != "6") {
            check.message = "a small program gave a wrong result" + stderr_suffix(result.output.text());
        } else {
            check.status = works;
        }
    } catch (const InternalError& error) {
        check.message = error.what();
    }
}

}  // namespace

std::vector<LanguageCheck> check_languages(Engine& engine, const std::vector<Language>& languages) {
    std::vector<LanguageCheck> checks(languages.size());
    for (std::size_t i = 0; i < languages.size(); ++i) {
        checks[i] = {languages[i].id, languages[i].name};
        engine.jobs.add([&, i] { check_language(engine, languages[i], checks[i]); });
    }
    engine.jobs.run();
    return checks;
}

}  // namespace xorjudge::engine
