#include "stress/differential_tester.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/prepare/build.hpp"
#include "engine/prepare/extra_tests.hpp"
#include "problem/time_limit.hpp"
#include "sandbox/transcript.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::size_t max_cached_verdicts = 200'000;

TestCase as_test_case(const TestInput& test_input) {
    return engine::derive_test(*test_input.base_case, test_input.base_case->name,
                               Content::from_string(test_input.text));
}

}  // namespace

DifferentialTester::DifferentialTester(engine::Engine& engine, const SubmissionUnderTest& submission)
    : engine_(engine),
      submission_(submission),
      problem_(submission.prepared.problem),
      references_(engine::reference_solutions(engine, problem_)) {
    if (problem_.answers_are_outputs && !references_.empty())
        reference_ = engine::build_jury_solution(engine, problem_, references_.front());
}

bool DifferentialTester::can_answer() const {
    if (problem_.answers_are_outputs) return reference_.has_value();
    return std::ranges::all_of(problem_.cases,
                               [](const TestCase& test) { return !test.answer || test.answer->size().count == 0; });
}

bool DifferentialTester::is_valid(const TestInput& test_input) const {
    return !engine::validate_input(engine_, submission_.prepared, as_test_case(test_input),
                                   engine::InputKind::shrink_candidate);
}

void DifferentialTester::throw_problem_error(const fs::path& file, const std::string& what,
                                             const TestCase& test) const {
    throw BadInput({file}, fmt::format("this is the problem's fault, not the submission's: {}\nThe input was:\n{}",
                                       what, trimmed(truncate_text(test.input->head(kib(4)), 1000))));
}

void DifferentialTester::throw_checker_error(const TestResult& result, const TestCase& test) const {
    throw_problem_error(problem_.checker ? problem_.checker->path : problem_.folder, result.message, test);
}

std::optional<TestCase> DifferentialTester::with_reference_answer(const TestInput& test_input,
                                                                  const sandbox::ShouldCancel& should_cancel) const {
    TestCase test = as_test_case(test_input);
    test.answer = Content();
    if (!reference_) return test;
    const sandbox::Command command =
        reference_->command(test.settings->arguments, engine::submission_limits(problem_, 2 * submission_.time_limit));
    const sandbox::RunResult result =
        engine_.run_submission(*reference_, problem_, test, command, *test.input, should_cancel);
    test.answer = result.output;
    if (result.outcome.exceeded == sandbox::ExceededLimit::cpu ||
        (result.outcome.stopped && result.outcome.cpu > submission_.time_limit / 4))
        ++reference_timeouts_;
    if (result.outcome.stopped) return std::nullopt;
    if (result.outcome.exited_with(0)) return test;
    if (result.outcome.exceeded == sandbox::ExceededLimit::cpu || !is_valid(test_input)) return std::nullopt;
    throw_problem_error(
        references_.front().path,
        fmt::format("the reference solution {}{}", sandbox::describe_outcome(result.outcome, command.limits),
                    engine::stderr_suffix(reference_->restore_filename(result.errors))),
        test);
}

Verdict DifferentialTester::judge_input(const TestInput& test_input, Duration time,
                                        const sandbox::ShouldCancel& should_cancel, Counterexample* failure) {
    const TestSettings& settings = *test_input.base_case->settings;
    const Digest key =
        compute_digest(serialize(time) + serialize(settings.arguments) + serialize(settings.validator_arguments) +
                       serialize(settings.checker_arguments) + test_input.text);
    if (const std::lock_guard lock(mutex_);
        cached_verdicts_.contains(key) && (failure == nullptr || cached_verdicts_.at(key) == Verdict::AC))
        return cached_verdicts_.at(key);

    const auto test = with_reference_answer(test_input, should_cancel);
    Content output;
    TestResult result;
    if (test)
        result = engine::judge_test_once(engine_, submission_.prepared, submission_.program, *test, {time, time},
                                         should_cancel, output);
    if (should_cancel && should_cancel()) return Verdict::AC;
    // Validating only what fails saves one run in four.
    if (result.verdict != Verdict::AC && !is_valid(test_input)) result.verdict = Verdict::AC;
    if (result.verdict == Verdict::JE) throw_checker_error(result, *test);
    if (failure != nullptr && result.verdict != Verdict::AC) *failure = {*test, result, output};
    const std::lock_guard lock(mutex_);
    if (cached_verdicts_.size() >= max_cached_verdicts) cached_verdicts_.clear();
    if (cached_verdicts_.emplace(key, result.verdict).second && test) ++inputs_tried_;
    return result.verdict;
}

std::vector<TranscriptLine> DifferentialTester::record_transcript(const TestCase& test) const {
    const sandbox::Command command = submission_.program.command(
        test.settings->arguments, engine::submission_limits(problem_, submission_.time_limit));
    const sandbox::Sandbox::Lease instance = engine_.submission_sandbox(submission_.program, problem_, test);
    engine::Checker checker(engine_, submission_.prepared, test);
    std::vector<TranscriptLine> transcript;
    Clock::time_point last_output = Clock::now();
    const auto record_bytes = [&](bool from_submission, std::string_view bytes) {
        if (transcript.empty() || transcript.back().from_submission != from_submission)
            transcript.push_back({from_submission});
        transcript.back().text += bytes;
        last_output = Clock::now();
    };
    sandbox::record_transcript({*instance, command}, checker.interactor(*test.input, command.limits.wall), record_bytes,
                               [&] { return elapsed_since(last_output) > submission_.time_limit; });
    return transcript;
}

std::optional<Counterexample> DifferentialTester::confirm(const TestCase& test) const {
    const engine::TimeLimit time{submission_.time_limit, kill_time_for(submission_.time_limit)};
    Counterexample found{.test = test, .found_on = test.name};
    engine_.jobs.add([&] {
        found.result =
            engine::judge_test_once(engine_, submission_.prepared, submission_.program, test, time, {}, found.output);
        if (is_borderline(found.result.cpu, time.limit))
            found.result = engine::judge_test(engine_, submission_.prepared, submission_.program, test, time, {});
    });
    engine_.jobs.run();
    if (found.result.verdict == Verdict::AC) return std::nullopt;
    if (found.result.verdict == Verdict::JE) throw_checker_error(found.result, test);
    if (is_interactive(problem_) && !is_multi_pass(problem_)) found.transcript = record_transcript(test);
    return found;
}

void DifferentialTester::cross_check(const TestCase& test) const {
    std::vector<const Source*> others;
    for (const Source& source : references_) {
        std::error_code missing;
        const bool wrote_the_answer = reference_ && &source == &references_.front();
        if (!wrote_the_answer && !fs::equivalent(source.path, submission_.source.path, missing))
            others.push_back(&source);
    }
    // One in Python needs no compiling, and is the least likely to share an overflow.
    std::ranges::stable_partition(others, [](const Source* source) { return source->path.extension() == ".py"; });
    const auto require_accepted = [&](const Source& source, const toolchain::Program& program,
                                      const std::string& detail) {
        const Duration time = 5 * submission_.time_limit;
        TestResult result;
        engine_.jobs.add([&] {
            result = engine::judge_test(engine_, submission_.prepared, program, test, {time, time}, {});
        });
        engine_.jobs.run();
        if (result.verdict == Verdict::AC || result.verdict == Verdict::TLE) return;
        throw_problem_error(
            source.path,
            fmt::format("this accepted solution gets {}{}: {}", to_string(result.verdict), detail, result.message),
            test);
    };
    if (reference_ && submission_.prepared.checker) require_accepted(references_.front(), *reference_, "");
    if (others.empty()) return;
    require_accepted(*others.front(), engine::build_jury_solution(engine_, problem_, *others.front()),
                     reference_ ? " against the answer of " + references_.front().path.filename().string() : "");
}

}  // namespace xorjudge::stress
