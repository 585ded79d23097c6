#include "engine/prepare/extra_tests.hpp"

#include <algorithm>

#include "engine/prepare/build.hpp"

namespace xorjudge {

std::vector<Source> references_of(Engine& engine, const Problem& problem) {
    std::vector<Source> references;
    const auto add = [&](const Source& source) {
        if (std::ranges::count(references, source.path, &Source::path) > 0) return;
        try {
            engine.toolchain.installation(language_for(engine, problem, source));
        } catch (const UnknownLanguage&) {
            return;
        } catch (const MissingTool&) {
            return;
        }
        references.push_back(source);
    };
    std::ranges::for_each(problem.solvers, add);
    for (const Example& example : problem.examples) {
        if (example.is_model) add(example.source);
    }
    for (const Example& example : problem.examples) {
        if (is_accepted(example)) add(example.source);
    }
    return references;
}

Case case_like(const Case& like, std::string name, Content input) {
    return {.name = std::move(name),
            .origin = like.origin,
            .like = like.like.empty() ? like.name : like.like,
            .group = like.group,
            .settings = like.settings,
            .points = like.points,
            .input = std::move(input),
            .files = like.files};
}

Case case_of(const Problem& problem, const ExtraCase& extra) {
    const auto like = std::ranges::find(problem.cases, extra.like, &Case::name);
    return case_like(like != problem.cases.end() ? *like : problem.cases.back(), extra.name, extra.input);
}

std::vector<Case> complete_extra_cases(Engine& engine, const Prepared& prepared, const std::vector<ExtraCase>& extras) {
    const Problem& problem = prepared.problem;
    if (extras.empty()) return {};
    const std::vector<Source> references = references_of(engine, problem);
    if (problem.answers_are_outputs && references.empty()) return {};
    const Program solver = problem.answers_are_outputs ? build_solver(engine, problem, references.front()) : Program{};

    std::vector<Case> cases;
    cases.reserve(extras.size());
    for (const ExtraCase& extra : extras) cases.push_back(case_of(problem, extra));
    for (Case& test : cases) {
        engine.jobs.add([&] {
            if (objection_to(engine, prepared, test)) return;
            test.answer = problem.answers_are_outputs
                              ? solve_case(engine, problem, references.front().path, solver, test)
                              : Content();
        });
    }
    engine.jobs.run();
    std::erase_if(cases, [](const Case& test) { return !test.answer; });
    return cases;
}

}  // namespace xorjudge
