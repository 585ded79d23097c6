#include "authoring/export/export_package.hpp"
#include <algorithm>
#include "engine/prepare/build.hpp"
#include "engine/prepare/staging.hpp"
#include "formats/testlib.hpp"
#include "problem/file_kinds.hpp"
#include "toolchain/cpp/bundle.hpp"

namespace xorjudge {
namespace {

// Whether the checker's own code has any word that giving a score needs. The libraries have all of them.
bool may_give_scores(const Engine& engine, const Problem& problem) {
    const bool has_own_checker = problem.uses_testlib() && problem.interactive;
    Source own = staged(engine, problem, has_own_checker ? problem.further_checkers.front() : *problem.checker);
    for (const File& file : own.companions) {
        if (!is_library_header(file.name) && !file.name.ends_with("testlib.h")) own.files.push_back(file);
    }
    const Words words = problem.uses_testlib() ? Words{"quitp", "_points", "\"points "} : Words{"score"};
    return std::ranges::any_of(words, [&](const std::string& word) { return mentions(own, word); });
}

}  // namespace

void inline_headers(const Engine& engine, const Problem& problem, Source& source) {
    const Source whole = staged(engine, problem, source);
    Files all = whole.files;
    all.insert(all.end(), whole.companions.begin(), whole.companions.end());
    const auto is_compiled = [](const File& file) { return is_c_or_cpp_source(file.name); };
    for (std::size_t i = 0; i < source.files.size(); ++i) {
        const File& file = whole.files[i];
        source.files[i].content =
            is_compiled(file) && all.size() > 1 ? Content::of(bundle(file.name, all).source) : file.content;
    }
    if (!has_scripts(source) && std::ranges::any_of(source.files, is_compiled))
        std::erase_if(source.files, [](const File& file) { return is_header(file.name); });
}

Export export_package(Engine& engine, const fs::path& path, const ExportTarget& target, ResultCache cache) {
    require_expressible(read_package(path, engine.settings.opening()), target);
    std::optional<WrittenPackage> package;
    Review review = review_package(engine, path, cache, [&](const Prepared& prepared, const Review& so_far) {
        Problem problem = prepared.problem;
        problem.limits.time = so_far.time_limit;
        if (problem.checker && !problem.grading) problem.checker_gives_scores = may_give_scores(engine, problem);
        const auto stand_alone = [&](Source& source) { inline_headers(engine, prepared.problem, source); };
        std::ranges::for_each(problem.validators, stand_alone);
        std::ranges::for_each(problem.further_checkers, stand_alone);
        std::ranges::for_each(problem.examples, stand_alone, &Example::source);
        if (problem.checker) stand_alone(*problem.checker);
        if (problem.grader) stand_alone(*problem.grader);
        for (auto& [language, files] : problem.included) {
            for (File& file : files) file = with_constants(std::move(file), problem);
        }
        ExampleJudgements judgements;
        judgements.reserve(so_far.examples.size());
        for (const ExampleReview& example : so_far.examples) judgements.push_back(example.judgement);
        package = write_package(std::move(problem), judgements, target);
    });
    if (!package) throw BadInput(review.diagnostics);
    return {std::move(review), std::move(*package)};
}

}  // namespace xorjudge
