#include <fmt/core.h>

#include "engine/advice/failed_run.hpp"

namespace xorjudge::engine {

void add_advice(Engine& engine, const Problem& problem, const toolchain::Program& program, const TestCase& test,
                const Content& output, TestResult& result) {
    if (result.verdict == Verdict::AC || result.verdict == Verdict::JE || program.language.empty()) return;
    FailedRun failed{.engine = engine,
                     .problem = problem,
                     .program = program,
                     .test = test,
                     .result = result,
                     .language = engine.toolchain.languages().find_by_name(program.language),
                     .output = output.head(max_compared_output)};
    for (const File& file : program.sources) {
        const bool is_source = program.sources.size() == 1 || failed.language.is_source_file(file.name);
        if (!is_source || file.content.size() > kib(512)) continue;
        const toolchain::SourceScan scan = toolchain::scan_source(file.content.text(), failed.language);
        failed.source.code += scan.code + "\n";
        failed.source.literals.insert(failed.source.literals.end(), scan.literals.begin(), scan.literals.end());
    }
    Advice advice = advice_from_runtime(failed);
    if (!advice) advice = advice_from_source(failed);
    if (advice) result.message = fmt::format("{}\n{}", trimmed(result.message), *advice);
}

const toolchain::Language* other_implementation(Engine& engine, const toolchain::Language& language) {
    for (const std::string& id : language.alternatives) {
        try {
            const toolchain::Language& other = engine.toolchain.languages().find_by_name(id);
            const std::string version = engine.toolchain.version(other);
            if (version != "unknown" && version != engine.toolchain.version(language)) return &other;
        } catch (const toolchain::UnknownLanguage&) {
            continue;
        } catch (const toolchain::MissingTool&) {
            continue;
        }
    }
    return nullptr;
}

std::string how_to_choose(Engine& engine, const toolchain::Language& language) {
    return fmt::format(
        "choose {0}: with `--language {1}`, from a contest's list of languages, or for every file with "
        "`languages: {{{1}: {{extensions: {2}}}}}` in languages.yaml.",
        engine.toolchain.full_name(language), language.id, language.extensions.front());
}

}  // namespace xorjudge::engine
