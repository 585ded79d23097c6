#include "contest/judging/problem_bundle.hpp"

#include "base/serialize.hpp"
#include "engine/prepare/staging.hpp"

namespace xorjudge::contest {
namespace {

struct Manifest {
    ContestProblem info;
    Problem problem;
};

Problem strip_for_judging(const engine::Engine& engine, const Problem& whole) {
    Problem problem = whole;
    const auto stage = [&](Source& source) { source = engine::stage_source(engine, whole, source); };
    if (problem.checker) stage(*problem.checker);
    if (problem.legacy_grader) stage(*problem.legacy_grader);
    std::ranges::for_each(problem.extra_checkers, stage);
    problem.generators = problem.answer_solutions = problem.validators = {};
    problem.invalid_inputs = problem.invalid_outputs = problem.valid_outputs = {};
    problem.jury_solutions.clear();
    problem.shared_headers.clear();
    problem.attachments.clear();
    problem.warnings.clear();
    for (TestCase& test : problem.cases) {
        if (!gives_full_feedback(test)) test.output.reset();
        test.generator_call.reset();
        test.answer_solution.reset();
    }
    return problem;
}

template <class Value>
ProblemBundle make_bundle(engine::Engine& engine, const Value& manifest) {
    ProblemBundle bundle;
    const auto add_blob = [&](const Content& content) {
        const Content copy = engine.cache.put_file(content);
        return bundle.blobs.emplace(engine.cache.digest(copy), copy).first->first;
    };
    bundle.manifest = add_blob(Content::from_string(serialize(manifest, add_blob)));
    return bundle;
}

}  // namespace

ProblemBundle make_problem_bundle(engine::Engine& engine, const ContestProblem& info, const Problem& problem) {
    return make_bundle(engine, Manifest{.info = info, .problem = strip_for_judging(engine, problem)});
}

ProblemBundle make_explanation_bundle(engine::Engine& engine, const ExplanationPackage& package) {
    return make_bundle(engine, package);
}

ExplanationPackage open_explanation_bundle(const Digest& manifest, const std::function<Content(const Digest&)>& fetch) {
    return deserialize<ExplanationPackage>(fetch(manifest).text(), fetch);
}

LoadedProblem open_problem_bundle(engine::Engine& engine, const Digest& manifest,
                                  const std::function<Content(const Digest&)>& fetch) {
    auto opened = deserialize<Manifest>(fetch(manifest).text(), fetch);
    engine::PreparedProblem prepared{std::move(opened.problem)};
    const Problem& problem = prepared.problem;
    const auto build = [&](const Source& source, auto& program) {
        engine.jobs.add([&] { program = engine::build_staged(engine, problem, source); });
    };
    if (problem.checker) build(*problem.checker, prepared.checker);
    if (problem.legacy_grader) build(*problem.legacy_grader, prepared.legacy_grader);
    prepared.extra_checkers.resize(problem.extra_checkers.size());
    for (std::size_t i = 0; i < problem.extra_checkers.size(); ++i)
        build(problem.extra_checkers[i], prepared.extra_checkers[i]);
    engine.jobs.run();
    return {.info = std::move(opened.info), .prepared = std::move(prepared)};
}

Content serialize_request(const JobRequest& request) {
    return Content::from_string(serialize(request, &Content::text));
}

JobRequest deserialize_request(const Content& content) {
    return deserialize<JobRequest>(content.text(), &Content::from_string);
}

Content serialize_request(const ExplanationRequest& request) {
    return Content::from_string(serialize(request, &Content::text));
}

ExplanationRequest deserialize_explanation_request(const Content& content) {
    return deserialize<ExplanationRequest>(content.text(), &Content::from_string);
}

}  // namespace xorjudge::contest
