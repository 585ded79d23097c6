#include "authoring/export/export_package.hpp"
#include <algorithm>
#include "engine/prepare/build.hpp"
#include "engine/prepare/staging.hpp"
#include "formats/package.hpp"
#include "problem/checker_protocols/testlib.hpp"
#include "problem/file_kinds.hpp"
#include "toolchain/cpp/bundle.hpp"

namespace xorjudge::authoring {
namespace {

// Whether the checker's own code has any word that giving a score needs. The libraries have all of them.
bool may_give_scores(const engine::Engine& engine, const Problem& problem) {
    const bool has_own_checker = interactor_writes_output(problem);
    Source own =
        engine::stage_source(engine, problem, has_own_checker ? problem.extra_checkers.front() : *problem.checker);
    for (const File& file : own.headers) {
        if (!engine::is_library_header(file.name) && !file.name.ends_with("testlib.h")) own.files.push_back(file);
    }
    const Strings words =
        formats::has_testlib_programs(problem) ? Strings{"quitp", "_points", "\"points "} : Strings{"score"};
    return std::ranges::any_of(words, [&](const std::string& word) { return source_contains(own, word); });
}

}  // namespace

void inline_headers(const engine::Engine& engine, const Problem& problem, Source& source) {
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

ExportResult export_package(engine::Engine& engine, const fs::path& path, const formats::ExportTarget& target,
                            engine::ResultCache cache) {
    formats::require_expressible(formats::read_package(path, engine.settings.open_options()), target);
    std::optional<formats::ExportedPackage> package;
    Verification verification =
        verify_package(engine, path, cache, [&](const engine::PreparedProblem& prepared, const Verification& partial) {
            Problem problem = prepared.problem;
            problem.limits.time = partial.time_limit;
            if (problem.checker && !problem.legacy_grading)
                problem.checker_gives_scores = may_give_scores(engine, problem);
            const auto make_self_contained = [&](Source& source) { inline_headers(engine, prepared.problem, source); };
            std::ranges::for_each(problem.validators, make_self_contained);
            std::ranges::for_each(problem.extra_checkers, make_self_contained);
            std::ranges::for_each(problem.jury_solutions, make_self_contained, &JurySolution::source);
            if (problem.checker) make_self_contained(*problem.checker);
            if (problem.grader) make_self_contained(*problem.grader);
            for (auto& [language, files] : problem.included_files) {
                for (File& file : files) file = engine::apply_conventions(std::move(file), problem);
            }
            formats::JuryJudgements judgements;
            judgements.reserve(partial.solutions.size());
            for (const SolutionResult& example : partial.solutions) judgements.push_back(example.judgement);
            package = formats::write_package(std::move(problem), judgements, target);
        });
    if (!package) throw BadInput(verification.diagnostics);
    return {std::move(verification), std::move(*package)};
}

}  // namespace xorjudge::authoring
