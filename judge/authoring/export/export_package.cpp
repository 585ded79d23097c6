// Verifies the problem, and writes the package while the generated test data is still available.
#include "authoring/export/export_package.hpp"
#include <ranges>
#include "engine/prepare/staging.hpp"
#include "formats/icpc/version.hpp"
#include "statement/export.hpp"
#include "statement/statement.hpp"
#include "toolchain/cpp/bundle.hpp"

namespace xorjudge::authoring {
namespace {

// Whether the checker's own code has any word that it needs to give a score. The libraries have all such words, so
// they are not searched.
bool may_give_scores(const engine::Engine& engine, const Problem& problem) {
    if (std::holds_alternative<CmsProtocol>(problem.protocol)) return true;
    const Source& checker = interactor_writes_output(problem) ? problem.extra_checkers.front() : *problem.checker;
    Source own = engine::stage_source(engine, problem, checker);
    for (const File& file : own.headers) {
        if (!engine::is_library_header(file.name) && !file.name.ends_with("testlib.h")) own.files.push_back(file);
    }
    const bool uses_testlib = std::holds_alternative<TestlibProtocol>(problem.protocol);
    const Strings words = uses_testlib ? Strings{"quitp", "_points", "\"points "} : Strings{"score"};
    return std::ranges::any_of(words, [&](const std::string& word) { return source_contains(own, word); });
}

// A copy of the prepared problem in which every program is self-contained.
Problem make_self_contained(const engine::Engine& engine, const Problem& prepared) {
    Problem problem = prepared;
    if (problem.checker && !problem.legacy_grading) problem.checker_gives_scores = may_give_scores(engine, problem);
    const auto inline_into = [&](Source& source) { inline_headers(engine, prepared, source); };
    std::ranges::for_each(problem.validators, inline_into);
    std::ranges::for_each(problem.extra_checkers, inline_into);
    std::ranges::for_each(problem.jury_solutions, inline_into, &JurySolution::source);
    if (problem.checker) inline_into(*problem.checker);
    if (problem.legacy_grader) inline_into(*problem.legacy_grader);
    for (auto& [language, grader] : problem.graders) {
        for (File& file : grader.files) file = engine::apply_conventions(std::move(file), problem);
    }
    return problem;
}

}  // namespace

void inline_headers(const engine::Engine& engine, const Problem& problem, Source& source) {
    if (is_outputs(source)) return;
    const Source with_headers = engine::stage_source(engine, problem, source);
    Files all = with_headers.files;
    all.insert(all.end(), with_headers.headers.begin(), with_headers.headers.end());
    const auto is_compiled = [](const File& file) { return is_c_or_cpp_source(file.name); };
    for (std::size_t i = 0; i < source.files.size(); ++i) {
        const File& file = with_headers.files[i];
        source.files[i].content = is_compiled(file) && all.size() > 1
                                      ? Content::from_string(toolchain::bundle(file.name, all).source)
                                      : file.content;
    }
    if (!engine::has_scripts(source) && std::ranges::any_of(source.files, is_compiled))
        std::erase_if(source.files, [](const File& file) { return is_header(file.name); });
}

ExportResult export_package(engine::Engine& engine, const Problem& original, const formats::ExportTarget& target,
                            engine::ResultCacheMode cache) {
    formats::require_expressible(original, target);
    std::optional<formats::ExportedPackage> package;
    const auto write_statement = [&](const Problem& problem, formats::ExportedPackage& written) {
        statement::export_documents(engine, problem, written);
    };
    const auto write = [&](const engine::PreparedProblem& prepared, const Verification& verified) {
        Problem problem = make_self_contained(engine, prepared.problem);
        problem.limits.time = verified.time_limit;
        if (!formats::is_icpc(problem)) problem.title = statement::find_title(engine, problem).value_or(problem.id);
        const auto judgements = verified.solutions | std::views::transform(&SolutionResult::judgement);
        package =
            formats::write_package(std::move(problem), {judgements.begin(), judgements.end()}, target, write_statement);
    };
    Verification verification = verify_problem(engine, original, cache, write);
    if (!package) throw BadInput(verification.diagnostics);
    package->notes.insert(package->notes.begin(), original.notes.begin(), original.notes.end());
    return {std::move(verification), std::move(*package)};
}

}  // namespace xorjudge::authoring
