#include "contest/judging/explanation_package.hpp"

#include "engine/prepare/checktestdata.hpp"
#include "engine/prepare/extra_tests.hpp"
#include "engine/prepare/staging.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_references = 3;

void copy_into_cache(engine::Engine& engine, Files& files) {
    for (File& file : files) file.content = engine.cache.put_file(file.content);
}

// A source that cannot be staged keeps the reason, and then does not build.
Source stage_into_cache(engine::Engine& engine, const Problem& problem, Source source) {
    if (!source.read_error.empty()) return source;
    try {
        if (!engine::is_checktestdata(engine, source)) source = engine::stage_source(engine, problem, source);
    } catch (const BadInput& error) {
        return {.path = source.path, .read_error = error.what()};
    }
    copy_into_cache(engine, source.files);
    copy_into_cache(engine, source.headers);
    return source;
}

}  // namespace

bool can_be_explained(const Problem& problem) {
    return std::holds_alternative<BatchTask>(problem.task);
}

ExplanationPackage make_explanation_package(engine::Engine& engine, const Problem& problem) {
    if (!can_be_explained(problem)) return {};
    ExplanationPackage package{.known = stress::without_secrets(engine.cache, problem)};
    for (Source source : engine::reference_solutions(engine, problem)) {
        if (package.references.size() == max_references) break;
        source.language = engine::detect_jury_language(engine, problem, source).id;
        package.references.push_back(stage_into_cache(engine, problem, source));
    }
    Problem& kept = package.known.problem;
    std::set<std::size_t> used_generators;
    for (const TestCase& test : kept.cases) {
        if (test.generator_call) used_generators.insert(test.generator_call->generator);
    }
    for (std::size_t i = 0; i < kept.generators.size(); ++i)
        kept.generators[i] =
            used_generators.contains(i) ? stage_into_cache(engine, problem, kept.generators[i]) : Source{};
    for (Source& validator : kept.validators) validator = stage_into_cache(engine, problem, validator);
    // Each machine has built these for judging already.
    const auto keep_only_path = [](Source& source) { source = {.path = source.path}; };
    if (kept.checker) keep_only_path(*kept.checker);
    std::ranges::for_each(kept.extra_checkers, keep_only_path);
    kept.legacy_grader.reset();
    kept.answer_solutions.clear();
    kept.jury_solutions.clear();
    kept.statements = kept.editorials = {};
    kept.shared_headers.clear();
    kept.attachments.clear();
    kept.warnings.clear();
    kept.notes.clear();
    return package;
}

Digest compute_explanation_digest(cache::Cache& cache, const ExplanationPackage& package) {
    const Problem& problem = package.known.problem;
    Strings parts;
    for (const auto* sources : {&problem.generators, &problem.validators, &package.references}) {
        for (const Source& source : *sources) {
            for (const File& file : source.files) parts.push_back(cache.digest(file.content));
        }
    }
    for (const TestCase& test : problem.cases) {
        if (test.generator_call) parts.push_back(join(test.generator_call->arguments, " "));
    }
    return compute_digest(join(parts, "\n")).substr(0, 16);
}

}  // namespace xorjudge::contest
