#include "stress/differential_tester.hpp"

#include <fmt/core.h>

#include "base/serialize.hpp"
#include "engine/prepare/extra_tests.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::size_t max_cached_verdicts = 200'000;
constexpr Duration max_brute_force_time = std::chrono::milliseconds(300);  // so that the search tries many inputs

TestCase as_test_case(const TestInput& input) {
    return engine::derive_test(*input.base_case, input.base_case->name, Content::from_string(input.text));
}

}  // namespace

Counterexample SubmissionUnderTest::run(const TestCase& test, const engine::TimeLimit& time,
                                        const ShouldCancel& cancel) const {
    wait_turn();
    Counterexample outcome{.test = test, .found_on = test.name};
    outcome.result = engine::judge_test_once(engine, prepared, program, test, time, cancel, outcome.output);
    return outcome;
}

std::vector<TranscriptLine> SubmissionUnderTest::record_transcript(const TestCase& test) const {
    const auto limits = engine::submission_limits(prepared.problem, time_limit);
    const sandbox::Command command = program.command(test.settings->arguments, limits);
    const sandbox::Sandbox::Lease instance = engine.submission_sandbox(program, prepared.problem, test);
    engine::Checker checker(engine, prepared, test);
    std::vector<TranscriptLine> transcript;
    Clock::time_point last_output = Clock::now();
    const auto record_bytes = [&](bool from_submission, std::string_view bytes) {
        if (transcript.empty() || transcript.back().from_submission != from_submission)
            transcript.push_back({from_submission});
        transcript.back().text += bytes;
        last_output = Clock::now();
    };
    sandbox::record_transcript({*instance, command}, checker.interactor(*test.input, command.limits.wall), record_bytes,
                               [&] { return elapsed_since(last_output) > time_limit; });
    return transcript;
}

DifferentialTester::DifferentialTester(const SubmissionUnderTest& submission)
    : engine_(submission.engine),
      submission_(submission),
      problem_(submission.prepared.problem),
      references_(engine::reference_solutions(engine_, problem_)) {
    if (!problem_.answers_are_outputs) return;
    if (submission.reference != nullptr) {
        reference_ = *submission.reference;
    } else if (!references_.empty()) {
        reference_ = engine::build_jury_solution(engine_, problem_, references_.front());
    }
}

bool DifferentialTester::can_answer() const {
    if (problem_.answers_are_outputs) return reference_.has_value();
    if (is_communication(problem_) && !interactor_writes_output(problem_)) return true;  // its manager reads no answer
    return std::ranges::all_of(problem_.cases,
                               [](const TestCase& test) { return !test.answer || test.answer->size().count == 0; });
}

bool DifferentialTester::is_valid(const TestInput& input) const {
    const auto kind = engine::InputKind::shrink_candidate;
    return !engine::validate_input(engine_, submission_.prepared, as_test_case(input), kind);
}

void DifferentialTester::throw_problem_error(const fs::path& file, const std::string& what, const TestCase& test) {
    throw BadInput({file}, fmt::format("{}{}\nThe input was:\n{}", problem_error_prefix, what,
                                       trimmed(truncate_text(test.input->head(kib(4)), 1000))));
}

void DifferentialTester::throw_checker_error(const TestResult& result, const TestCase& test) const {
    throw_problem_error(problem_.checker ? problem_.checker->path : problem_.folder, result.message, test);
}

std::optional<TestCase> DifferentialTester::with_reference_answer(const TestInput& input,
                                                                  const ShouldCancel& should_cancel) const {
    TestCase test = as_test_case(input);
    test.answer = Content();
    if (!reference_) return test;
    const auto limits = engine::submission_limits(problem_, 2 * submission_.time_limit);
    const sandbox::Command command = reference_->command(test.settings->arguments, limits);
    const auto result = engine_.run_submission(*reference_, submission_.for_reference().problem, test, command,
                                               *test.input, should_cancel);
    const sandbox::Outcome& outcome = result.outcome;
    test.answer = result.output;
    const bool is_too_slow = outcome.exceeded == sandbox::ExceededLimit::cpu;
    if (is_too_slow || (outcome.stopped && outcome.cpu > submission_.time_limit / 4)) ++reference_timeouts_;
    if (outcome.stopped) return std::nullopt;
    if (outcome.exited_with(0)) return test;
    if (is_too_slow || !is_valid(input)) return std::nullopt;
    const std::string failure = engine::describe_failure(*reference_, command, result);
    throw_problem_error(reference_path(), "the reference solution " + failure, test);
}

bool DifferentialTester::accepts_reference(const TestInput& input, const ShouldCancel& should_cancel) const {
    if (!reference_ || !submission_.prepared.checker) return true;
    const std::optional<TestCase> test = with_reference_answer(input, should_cancel);
    if (!test) return false;
    const engine::TimeLimit time{2 * submission_.time_limit, 2 * submission_.time_limit};
    const TestResult result =
        engine::judge_test(engine_, submission_.for_reference(), *reference_, *test, time, should_cancel);
    return result.verdict == Verdict::AC;
}

Verdict DifferentialTester::judge_input(const TestInput& input, Duration time, const ShouldCancel& should_cancel,
                                        Counterexample* failure) {
    const TestSettings& settings = *input.base_case->settings;
    const Digest key =
        compute_digest(serialize(time) + serialize(settings.arguments) + serialize(settings.validator_arguments) +
                       serialize(settings.validator_calls) + serialize(settings.checker_arguments) + input.text);
    if (const std::lock_guard lock(mutex_);
        cached_verdicts_.contains(key) && (failure == nullptr || cached_verdicts_.at(key) == Verdict::AC))
        return cached_verdicts_.at(key);

    if (submission_.is_jury_brute_force) time = std::min(time, submission_.program.time_allowed(max_brute_force_time));
    const auto test = with_reference_answer(input, should_cancel);
    const Counterexample outcome = test ? submission_.run(*test, {time, time}, should_cancel) : Counterexample{};
    if (should_cancel && should_cancel()) return Verdict::AC;
    Verdict verdict = outcome.result.verdict;
    const bool gave_up = verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::RTE;
    if (submission_.is_jury_brute_force && gave_up) {
        ++inputs_too_large_;
        return Verdict::AC;
    }
    // Validating only the inputs that fail saves one run in four.
    if (verdict != Verdict::AC && !is_valid(input)) verdict = Verdict::AC;
    if (verdict == Verdict::JE) throw_checker_error(outcome.result, outcome.test);
    if (failure != nullptr && verdict != Verdict::AC) *failure = outcome;
    const std::lock_guard lock(mutex_);
    if (cached_verdicts_.size() >= max_cached_verdicts) cached_verdicts_.clear();
    if (cached_verdicts_.emplace(key, verdict).second && test) count_input(outcome.result);
    return verdict;
}

void DifferentialTester::count_input(const TestResult& result) {
    ++inputs_tried_;
    if (result.fraction < 1) ++partly_right_inputs_;
}

std::optional<Counterexample> DifferentialTester::confirm(const TestCase& test) const {
    const engine::TimeLimit time = submission_.full_time();
    Counterexample found;
    submission_.jobs().add([&] {
        found = submission_.run(test, time);
        if (is_borderline(found.result.cpu, time.limit))
            found.result = engine::judge_test(engine_, submission_.prepared, submission_.program, test, time, {});
    });
    submission_.jobs().run();
    if (found.result.verdict == Verdict::AC) return std::nullopt;
    if (found.result.verdict == Verdict::JE) throw_checker_error(found.result, test);
    if (std::holds_alternative<InteractiveTask>(problem_.task)) found.transcript = submission_.record_transcript(test);
    return found;
}

void DifferentialTester::cross_check(const TestCase& test) const {
    std::vector<const Source*> others;
    for (const Source& source : references_) {
        const bool wrote_answer = reference_ && &source == &references_.front();
        if (!wrote_answer && !is_same_file(source.path, submission_.source.path)) others.push_back(&source);
    }
    // Prefer a solution in Python: it needs no compiling, and is the least likely to share an integer overflow.
    std::ranges::stable_partition(others, [](const Source* source) { return source->path.extension() == ".py"; });
    const engine::TimeLimit time{5 * submission_.time_limit, 5 * submission_.time_limit};
    const auto require_ac = [&](const fs::path& path, const toolchain::Program& program, const std::string& detail) {
        TestResult result;
        submission_.jobs().add(
            [&] { result = engine::judge_test(engine_, submission_.for_reference(), program, test, time, {}); });
        submission_.jobs().run();
        if (result.verdict == Verdict::AC || result.verdict == Verdict::TLE) return;
        const std::string failure = fmt::format("{}{}: {}", to_string(result.verdict), detail, result.message);
        throw_problem_error(path, "this accepted solution gets " + failure, test);
    };
    if (reference_ && submission_.prepared.checker) require_ac(reference_path(), *reference_, "");
    if (others.empty()) return;
    require_ac(others.front()->path, engine::build_jury_solution(engine_, problem_, *others.front()),
               reference_ ? " against the answer of " + references_.front().path.filename().string() : "");
}

}  // namespace xorjudge::stress
