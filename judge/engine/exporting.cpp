#include "engine/exporting.hpp"
#include <algorithm>
#include "engine/building.hpp"
#include "engine/staging.hpp"
#include "problem/file_kinds.hpp"
#include "toolchain/bundle.hpp"

namespace xorjudge {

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

Export export_package(Engine& engine, const fs::path& path, Format format, ResultCache cache) {
    require_expressible(read_package(path, engine.settings.opening()), format);
    std::optional<WrittenPackage> package;
    Review review = review_package(engine, path, cache, [&](const Prepared& prepared, const Review& so_far) {
        Problem problem = prepared.problem;
        problem.limits.time = so_far.time_limit;
        const auto stand_alone = [&](Source& source) { inline_headers(engine, prepared.problem, source); };
        std::ranges::for_each(problem.validators, stand_alone);
        std::ranges::for_each(problem.further_checkers, stand_alone);
        std::ranges::for_each(problem.examples, stand_alone, &Example::source);
        if (problem.checker) stand_alone(*problem.checker);
        if (problem.grader) stand_alone(*problem.grader);
        for (auto& [language, files] : problem.included) {
            for (File& file : files) file = with_constants(std::move(file), problem);
        }
        std::vector<std::optional<Judgement>> judgements;
        judgements.reserve(so_far.examples.size());
        for (const ExampleReview& example : so_far.examples) judgements.push_back(example.judgement);
        package = write_package(problem, judgements, format);
    });
    if (!package) throw BadInput(review.diagnostics);
    return {std::move(review), std::move(*package)};
}

}  // namespace xorjudge
