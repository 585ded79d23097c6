#include "engine/run/test_run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/advice/advice.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/scheduling/core_pool.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::engine {
namespace {

class TestRun {
public:
    TestRun(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& program, const TestCase& test,
            const TimeLimit& time, const sandbox::ShouldCancel& should_cancel)
        : engine_(engine),
          problem_(prepared.problem),
          program_(program),
          test_(test),
          should_cancel_(should_cancel),
          checker_(engine, prepared, test),
          limits_(submission_limits(problem_, time.limit)),
          command_(program.command(test.settings->arguments, limits_)) {
        command_.limits.cpu = time.kill_time;
        command_.limits.discards_excess_output = time.runs_past_output_limit;
    }

    void trust_equal_output() { trusts_equal_output_ = problem_.answers_are_outputs; }
    void do_without_answer() { has_answer_ = false; }
    const Content& output() const { return output_; }

    TestResult run_passes() {
        Content input = *test_.input;
        for (int pass = 1;; ++pass) {
            CheckerResult checked = problem_.interactive ? run_interactive(input) : run_and_check(input);
            TestResult& result = checked.result;
            if (result.verdict == Verdict::AC && checked.next_input) {
                input = std::move(*checked.next_input);
                if (pass < problem_.limits.passes) continue;
                result.verdict = Verdict::JE;
                result.message = fmt::format("the checker wants more than the {} passes of validation_passes", pass);
            }
            if (!was_trusted_ && has_answer_ && (result.verdict == Verdict::AC || result.verdict == Verdict::WA))
                apply_score(problem_, test_, checked.score_files, result);
            if (result.verdict != Verdict::AC) {
                if (problem_.multi_pass) result.message = fmt::format("pass {}: {}", pass, result.message);
                result.stderr_tail = program_.restore_filename(errors_);
                if (gives_full_feedback(test_) && !problem_.interactive)
                    result.output = output_.head(max_feedback_size + kib(1));
                add_advice(engine_, problem_, program_, test_, output_, result);
            }
            result.cpu = peak_.cpu;
            result.wall = peak_.wall;
            result.memory = peak_.memory;
            return std::move(result);
        }
    }

private:
    // The verdict that the run itself earns, whatever it printed.
    std::optional<CheckerResult> measure(const sandbox::RunResult& run) {
        sandbox::Outcome outcome = run.outcome;
        peak_.cpu = std::max(peak_.cpu, outcome.cpu);
        peak_.wall = std::max(peak_.wall, outcome.wall);
        peak_.memory = std::max(peak_.memory, outcome.memory);
        const std::size_t kept_errors = program_.max_stderr_kept.count;
        errors_ =
            run.errors.size() <= kept_errors ? run.errors : "…" + run.errors.substr(run.errors.size() - kept_errors);

        if (outcome.cpu > limits_.cpu) outcome.exceeded = sandbox::ExceededLimit::cpu;
        if (outcome.exceeded == sandbox::ExceededLimit::none && outcome.output + outcome.files > limits_.output)
            outcome.exceeded = sandbox::ExceededLimit::output;
        if (outcome.exceeded == sandbox::ExceededLimit::none && outcome.signal != 0 &&
            outcome.signal == program_.out_of_memory_signal) {
            outcome.exceeded = sandbox::ExceededLimit::memory;
        }
        if (outcome.exited_with(0)) return std::nullopt;
        TestResult result{.verdict = verdict_for(outcome.exceeded),
                          .message = "it " + sandbox::describe_outcome(outcome, limits_)};
        if (outcome.exceeded == sandbox::ExceededLimit::wall && problem_.interactive) {
            result.message += "; flush the output after each line that you print, and read each reply";
        }
        return CheckerResult{std::move(result)};
    }

    static Verdict verdict_for(sandbox::ExceededLimit exceeded) {
        switch (exceeded) {
            case sandbox::ExceededLimit::cpu:
            case sandbox::ExceededLimit::wall: return Verdict::TLE;
            case sandbox::ExceededLimit::memory: return Verdict::MLE;
            case sandbox::ExceededLimit::output:
            case sandbox::ExceededLimit::files: return Verdict::OLE;
            default: return Verdict::RTE;
        }
    }

    CheckerResult run_and_check(const Content& input) {
        const sandbox::RunResult ran =
            engine_.run_submission(program_, problem_, test_, command_, input, should_cancel_);
        output_ = ran.output;
        if (auto failure = measure(ran)) return std::move(*failure);
        was_trusted_ = trusts_equal_output_ && output_.size() <= mib(1) && output_.size() == test_.answer->size() &&
                       output_.text() == test_.answer->text();
        return was_trusted_ ? CheckerResult{} : checker_.check(input, output_);
    }

    CheckerResult run_interactive(const Content& input) {
        const sandbox::Sandbox::Lease instance = engine_.submission_sandbox(program_, problem_, test_);
        const sandbox::InteractiveResult interaction = sandbox::run_interactive(
            {*instance, command_}, checker_.interactor(input, limits_.wall + command_.limits.cpu),
            checker_.accepting_exit_code(), should_cancel_);
        auto failure = measure(interaction.submission);
        if (failure && interaction.interactor_read_past_end) return std::move(*failure);
        CheckerResult checked = checker_.read_result(interaction.interactor);
        if (checked.result.verdict != Verdict::AC) return checked;
        if (failure) return std::move(*failure);
        if (!problem_.uses_testlib()) return checked;
        output_ = checker_.interactor_output();
        return has_answer_ ? checker_.run_extra_checkers(input, output_) : checked;
    }

    Engine& engine_;
    const Problem& problem_;
    const toolchain::Program& program_;
    const TestCase& test_;
    const sandbox::ShouldCancel& should_cancel_;
    Checker checker_;
    sandbox::Limits limits_;  // as the problem states them
    sandbox::Command command_;
    sandbox::Outcome peak_;
    std::string errors_;
    Content output_;
    bool trusts_equal_output_ = false;
    bool was_trusted_ = false;
    bool has_answer_ = true;
};

// A program that works until the clock shows some time does less if it is paused, and a write that a pause interrupts
// may be partial. A program that sleeps goes on sleeping through a pause, where that is not counted.
bool may_depend_on_pause(const TestResult& result, Duration paused, Duration time_limit) {
    switch (result.verdict) {
        case Verdict::TLE:
        case Verdict::MLE:
        case Verdict::OLE: return false;
        case Verdict::AC: break;
        default: return true;
    }
    const bool has_slept = result.wall > result.cpu + result.cpu / 2 + std::chrono::milliseconds(50);
    return result.checker_gave_score || (has_slept && result.wall + paused > sandbox::wall_limit_for(time_limit));
}

// Makes the attempt again without pauses, if one may have changed the result.
TestResult rerun_if_paused(const std::function<TestResult()>& attempt, Duration time_limit,
                           const sandbox::ShouldCancel& should_cancel) {
    CoreClaim* claim = CoreClaim::current();
    if (claim == nullptr) return attempt();
    const Duration paused_before = claim->paused_time();
    TestResult result = attempt();
    const Duration paused = claim->paused_time() - paused_before;
    if (paused == Duration::zero() || !may_depend_on_pause(result, paused, time_limit) ||
        (should_cancel && should_cancel()))
        return result;
    claim->run_in_mode(CoreMode::unpaused, [&] { result = attempt(); });
    return result;
}

}  // namespace

sandbox::Limits submission_limits(const Problem& problem, Duration time) {
    return {.cpu = time,
            .wall = sandbox::wall_limit_for(time),
            .memory = problem.limits.memory,
            .output = problem.limits.output,
            .files = problem.limits.output,
            .busy_threshold = time};
}

TestResult judge_test_once(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& program,
                           const TestCase& test, const TimeLimit& time, const sandbox::ShouldCancel& should_cancel,
                           Content& output) {
    const auto attempt = [&] {
        TestRun test_run(engine, prepared, program, test, time, should_cancel);
        test_run.trust_equal_output();
        TestResult result = test_run.run_passes();
        output = test_run.output();
        return result;
    };
    return rerun_if_paused(attempt, time.limit, should_cancel);
}

Content interactor_output(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& solution,
                          TestCase test) {
    test.answer = Content();
    const Duration time = prepared.problem.limits.generator_time;
    const sandbox::ShouldCancel never;
    TestRun test_run(engine, prepared, solution, test, {time, time}, never);
    test_run.do_without_answer();
    const TestResult result = test_run.run_passes();
    if (result.verdict != Verdict::AC)
        throw BadInput(test.origin, fmt::format("on {} the model solution gets {}: {}", test.name,
                                                to_string(result.verdict), result.message));
    return test_run.output();
}

TestResult judge_test(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& program,
                      const TestCase& test, const TimeLimit& time, const sandbox::ShouldCancel& should_cancel) {
    const auto attempt = [&] { return TestRun(engine, prepared, program, test, time, should_cancel).run_passes(); };
    TestResult result = rerun_if_paused(attempt, time.limit, should_cancel);
    if (!is_borderline(result.cpu, time.limit) || (should_cancel && should_cancel())) return result;
    engine.events.started(fmt::format("time {} again, alone", test.name));
    const auto measure_again = [&] {
        TestResult again = rerun_if_paused(attempt, time.limit, should_cancel);
        if (again.cpu < result.cpu) result = std::move(again);  // noise only ever adds time
    };
    if (CoreClaim* claim = CoreClaim::current()) {
        claim->run_in_mode(CoreMode::quiet, measure_again);
    } else {
        engine.jobs.run_exclusive(measure_again);
    }
    return result;
}

}  // namespace xorjudge::engine
