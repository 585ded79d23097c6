#include "classroom/feedback/explanation.hpp"

#include <fmt/core.h>

#include "classroom/programs/building.hpp"
#include "stress/explain/explain.hpp"
#include "stress/reports.hpp"
#include "stress/search.hpp"

namespace xorjudge::classroom {
namespace {

constexpr Duration counterexample_search_time = std::chrono::seconds(2);

// The cause may quote the input's values, as in "index 100001 is out of bounds".
std::string crash_feedback(const stress::SubmissionUnderTest& submission, const TestCase& test, bool shows_cause) {
    const auto& language = submission.engine.toolchain.languages().find_by_name(submission.program.language);
    if (language.sanitize.empty()) return {};
    stress::Explanation explanation;
    stress::find_crash(submission, test, explanation);
    if (!explanation.crash || (!shows_cause && explanation.crash->line == 0)) return {};
    if (!shows_cause) explanation.crash->cause = "on the secret test case, the program went wrong here";
    return stress::crash_text(*explanation.crash, {});
}

}  // namespace

// A program that is too slow is nearly always right on small inputs.
bool FailureExplainer::needs_counterexample(const FailedTest& failure) const {
    const Problem& problem = prepared_.problem;
    // A sample of an interactive problem shows only an example, and not what the program itself wrote.
    const TestCase& test = problem.cases[failure.test];
    const bool is_clear = is_shown(test, level_) && !(is_interactive(problem) && gives_full_feedback(test));
    return !is_clear && failure.verdict != Verdict::TLE && !problem.generators.empty();
}

// The text names the student's files, so two students with the same program share it only if the names agree.
cache::CacheKey FailureExplainer::cache_key(const Source& source, const toolchain::Program& program,
                                            const FailedTest& failure) {
    if (!tests_digest_) tests_digest_ = engine::tests_digest(engine_, prepared_, time_limit_);
    std::string generators;
    for (const toolchain::Program& generator : prepared_.generators) generators += generator.key;
    Strings names;
    for (const File& file : source.files) names.push_back(file.name);
    return cache::CacheKey("feedback", "explain " + source.path.string())
        .with("the submission", program.key)
        .with("the names of its files", join(names, "\n"))
        .with("the test cases", *tests_digest_)
        .with("the generators", generators)
        .with("the failure", fmt::format("{} {}", failure.test, to_string(failure.verdict)))
        .with("--feedback", std::to_string(static_cast<int>(level_)));
}

std::string FailureExplainer::search(const Source& source, const toolchain::Program& program,
                                     const FailedTest& failure) {
    std::string text;
    if (needs_counterexample(failure)) {
        if (!with_validators_) with_validators_ = engine::with_validators(engine_, prepared_);
        const stress::SubmissionUnderTest submission{engine_, *with_validators_, time_limit_, source, program};
        stress::StressSearch inputs(submission);
        if (const auto found = inputs.search_without_secrets(counterexample_search_time)) {
            text = counterexample_feedback(prepared_.problem, *found);
            if (found->result.verdict == Verdict::RTE) return text + crash_feedback(submission, found->test, true);
        }
    }
    if (failure.verdict != Verdict::RTE) return text;
    const TestCase& test = prepared_.problem.cases[failure.test];
    return crash_feedback({engine_, prepared_, time_limit_, source, program}, test, is_shown(test, level_)) + text;
}

std::string FailureExplainer::explain(const StudentSubmission& submission, const FailedTest& failure) {
    if (level_ < FeedbackLevel::counterexamples || is_output_only(prepared_.problem)) return {};
    if (failure.verdict != Verdict::RTE && !needs_counterexample(failure)) return {};
    const auto [source, build] = build_with_fallbacks(engine_, prepared_.problem, submission);
    if (!build.program || build.program->language.empty()) return {};
    const cache::CacheKey key = cache_key(source, *build.program, failure);
    if (const auto known = cache_ == engine::ResultCacheMode::on ? engine_.cache.find(key) : std::nullopt)
        return known->data;
    engine_.events.started(key.description());
    return engine_.cache.put(key, {search(source, *build.program, failure)}).data;
}

}  // namespace xorjudge::classroom
