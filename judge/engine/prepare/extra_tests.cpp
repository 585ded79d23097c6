#include "engine/prepare/extra_tests.hpp"

namespace xorjudge::engine {

std::vector<Source> reference_solutions(Engine& engine, const Problem& problem) {
    std::vector<Source> references;
    const auto add = [&](const Source& source) {
        if (std::ranges::count(references, source.path, &Source::path) > 0) return;
        if (!why_cannot_run(engine, problem, source)) references.push_back(source);
    };
    std::ranges::for_each(problem.answer_solutions, add);
    for (const JurySolution& solution : problem.jury_solutions) {
        if (solution.is_model_solution) add(solution.source);
    }
    for (const JurySolution& solution : problem.jury_solutions) {
        if (is_accepted(solution)) add(solution.source);
    }
    return references;
}

TestCase derive_test(const TestCase& base, std::string name, Content input) {
    return {.name = std::move(name),
            .origin = base.origin,
            .settings_from = base.settings_from.empty() ? base.name : base.settings_from,
            .group = base.group,
            .other_groups = base.other_groups,
            .settings = base.settings,
            .points = base.points,
            .input = std::move(input),
            .files = base.files};
}

TestCase make_extra_test(const Problem& problem, const ExtraTest& extra) {
    const auto base = std::ranges::find(problem.cases, extra.settings_from, &TestCase::name);
    if (base != problem.cases.end()) return derive_test(*base, extra.name, extra.input);
    // A test case that is in the fewest subtasks has the widest constraints.
    const auto is_wider = [](const TestCase& a, const TestCase& b) {
        return a.other_groups.size() < b.other_groups.size();
    };
    const TestCase& widest = *std::min_element(problem.cases.rbegin(), problem.cases.rend(), is_wider);
    return derive_test(widest, extra.name, extra.input);
}

std::vector<TestCase> prepare_extra_tests(Engine& engine, const PreparedProblem& prepared,
                                          const std::vector<ExtraTest>& extras) {
    const Problem& problem = prepared.problem;
    if (extras.empty()) return {};
    const std::vector<Source> references = reference_solutions(engine, problem);
    if (problem.answers_are_outputs && references.empty()) return {};
    const Program reference =
        problem.answers_are_outputs ? build_jury_solution(engine, problem, references.front()) : Program{};

    std::vector<TestCase> cases;
    cases.reserve(extras.size());
    for (const ExtraTest& extra : extras) cases.push_back(make_extra_test(problem, extra));
    for (TestCase& test : cases) {
        engine.jobs.add([&] {
            if (validate_input(engine, prepared, test)) return;
            test.answer = problem.answers_are_outputs
                              ? compute_answer(engine, prepared, references.front().path, reference, test)
                              : Content();
        });
    }
    engine.jobs.run();
    std::erase_if(cases, [](const TestCase& test) { return !test.answer; });
    return cases;
}

}  // namespace xorjudge::engine
