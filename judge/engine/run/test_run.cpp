#include "engine/run/test_run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/advice/advice.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/scheduling/core_pool.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

class Trial {
public:
    Trial(Engine& engine, const Prepared& prepared, const Program& program, const Case& test, const TimeLimit& time,
          const Abandon& abandon)
        : engine_(engine),
          problem_(prepared.problem),
          program_(program),
          test_(test),
          abandon_(abandon),
          checking_(engine, prepared, test),
          limits_(submission_limits(problem_, time.limit)),
          command_(program.command(test.settings->arguments, limits_)) {
        command_.limits.cpu = time.cutoff;
        command_.limits.outlasts_output = time.outlasts_output;
    }

    void trust_equal_output() { trusts_equal_output_ = problem_.answers_are_outputs; }
    void do_without_answer() { has_answer_ = false; }
    const Content& output() const { return output_; }

    CaseResult run_passes() {
        Content input = *test_.input;
        for (int pass = 1;; ++pass) {
            Ruling ruling = problem_.interactive ? converse(input) : run_and_check(input);
            CaseResult& result = ruling.result;
            if (result.verdict == Verdict::AC && ruling.next_input) {
                input = std::move(*ruling.next_input);
                if (pass < problem_.limits.passes) continue;
                result.verdict = Verdict::JE;
                result.message = fmt::format("the checker wants more than the {} passes of validation_passes", pass);
            }
            if (!was_trusted_ && has_answer_ && (result.verdict == Verdict::AC || result.verdict == Verdict::WA))
                apply_score(problem_, test_, ruling.score_files, result);
            if (result.verdict != Verdict::AC) {
                if (problem_.multi_pass) result.message = fmt::format("pass {}: {}", pass, result.message);
                result.errors = program_.under_own_name(errors_);
                if (gives_full_feedback(test_) && !problem_.interactive)
                    result.output = output_.head(longest_feedback + kib(1));
                add_advice(engine_, problem_, program_, test_, output_, result);
            }
            result.cpu = most_.cpu;
            result.wall = most_.wall;
            result.memory = most_.memory;
            return std::move(result);
        }
    }

private:
    // The verdict that the run itself earns, whatever it printed.
    std::optional<Ruling> measure(const RunResult& run) {
        Outcome outcome = run.outcome;
        most_.cpu = std::max(most_.cpu, outcome.cpu);
        most_.wall = std::max(most_.wall, outcome.wall);
        most_.memory = std::max(most_.memory, outcome.memory);
        const std::size_t kept_errors = program_.errors_kept.count;
        errors_ =
            run.errors.size() <= kept_errors ? run.errors : "…" + run.errors.substr(run.errors.size() - kept_errors);

        if (outcome.cpu > limits_.cpu) outcome.breach = Breach::cpu;
        if (outcome.breach == Breach::none && outcome.output + outcome.files > limits_.output)
            outcome.breach = Breach::output;
        if (outcome.breach == Breach::none && outcome.signal != 0 && outcome.signal == program_.out_of_memory_signal) {
            outcome.breach = Breach::memory;
        }
        if (outcome.exited_with(0)) return std::nullopt;
        CaseResult result{.verdict = verdict_for(outcome.breach), .message = "it " + describe(outcome, limits_)};
        if (outcome.breach == Breach::wall && problem_.interactive) {
            result.message += "; flush the output after each line that you print, and read each reply";
        }
        return Ruling{std::move(result)};
    }

    static Verdict verdict_for(Breach breach) {
        switch (breach) {
            case Breach::cpu:
            case Breach::wall: return Verdict::TLE;
            case Breach::memory: return Verdict::MLE;
            case Breach::output:
            case Breach::files: return Verdict::OLE;
            default: return Verdict::RTE;
        }
    }

    Ruling run_and_check(const Content& input) {
        const RunResult ran = engine_.run_submission(program_, problem_, test_, command_, input, abandon_);
        output_ = ran.output;
        if (auto failure = measure(ran)) return std::move(*failure);
        was_trusted_ = trusts_equal_output_ && output_.size() <= mib(1) && output_.size() == test_.answer->size() &&
                       output_.text() == test_.answer->text();
        return was_trusted_ ? Ruling{} : checking_.check(input, output_);
    }

    Ruling converse(const Content& input) {
        const Sandbox::Lease cell = engine_.submission_cell(program_, problem_, test_);
        const Dialogue dialogue =
            interact({*cell, command_}, checking_.interactor(input, limits_.wall + command_.limits.cpu),
                     checking_.accepting_exit_code(), abandon_);
        auto failure = measure(dialogue.submission);
        if (failure && dialogue.interactor_ran_dry) return std::move(*failure);
        Ruling ruling = checking_.ruling_of(dialogue.interactor);
        if (ruling.result.verdict != Verdict::AC) return ruling;
        if (failure) return std::move(*failure);
        if (!problem_.uses_testlib()) return ruling;
        output_ = checking_.interactors_notes();
        return has_answer_ ? checking_.check_further(input, output_) : ruling;
    }

    Engine& engine_;
    const Problem& problem_;
    const Program& program_;
    const Case& test_;
    const Abandon& abandon_;
    Checking checking_;
    Limits limits_;  // as the problem states them
    Command command_;
    Outcome most_;
    std::string errors_;
    Content output_;
    bool trusts_equal_output_ = false;
    bool was_trusted_ = false;
    bool has_answer_ = true;
};

// A program that works until the clock shows some time does less if it is paused, and a write that a pause interrupts
// may be partial. A program that sleeps goes on sleeping through a pause, where that is not counted.
bool may_depend_on_pause(const CaseResult& result, Duration paused, Duration time_limit) {
    switch (result.verdict) {
        case Verdict::TLE:
        case Verdict::MLE:
        case Verdict::OLE: return false;
        case Verdict::AC: break;
        default: return true;
    }
    const bool has_slept = result.wall > result.cpu + result.cpu / 2 + std::chrono::milliseconds(50);
    return result.checker_gave_score || (has_slept && result.wall + paused > wall_limit_for(time_limit));
}

// Makes the attempt again without pauses, if one may have changed the result.
CaseResult unaffected_by_pauses(const std::function<CaseResult()>& attempt, Duration time_limit,
                                const Abandon& abandon) {
    CoreClaim* claim = CoreClaim::of_this_thread();
    if (claim == nullptr) return attempt();
    const Duration paused_before = claim->paused_time();
    CaseResult result = attempt();
    const Duration paused = claim->paused_time() - paused_before;
    if (paused == Duration::zero() || !may_depend_on_pause(result, paused, time_limit) || (abandon && abandon()))
        return result;
    claim->run_in_mode(CoreMode::unpaused, [&] { result = attempt(); });
    return result;
}

}  // namespace

Limits submission_limits(const Problem& problem, Duration time) {
    return {.cpu = time,
            .wall = wall_limit_for(time),
            .memory = problem.limits.memory,
            .output = problem.limits.output,
            .files = problem.limits.output,
            .busy = time};
}

CaseResult try_case(Engine& engine, const Prepared& prepared, const Program& program, const Case& test,
                    const TimeLimit& time, const Abandon& abandon, Content& output) {
    const auto attempt = [&] {
        Trial trial(engine, prepared, program, test, time, abandon);
        trial.trust_equal_output();
        CaseResult result = trial.run_passes();
        output = trial.output();
        return result;
    };
    return unaffected_by_pauses(attempt, time.limit, abandon);
}

Content notes_on_dialogue(Engine& engine, const Prepared& prepared, const Program& solver, Case test) {
    test.answer = Content();
    const Duration time = prepared.problem.limits.generator_time;
    const Abandon never;
    Trial trial(engine, prepared, solver, test, {time, time}, never);
    trial.do_without_answer();
    const CaseResult result = trial.run_passes();
    if (result.verdict != Verdict::AC)
        throw BadInput(test.origin, fmt::format("on {} the model solution gets {}: {}", test.name,
                                                name_of(result.verdict), result.message));
    return trial.output();
}

CaseResult judge_case(Engine& engine, const Prepared& prepared, const Program& program, const Case& test,
                      const TimeLimit& time, const Abandon& abandon) {
    const auto attempt = [&] { return Trial(engine, prepared, program, test, time, abandon).run_passes(); };
    CaseResult result = unaffected_by_pauses(attempt, time.limit, abandon);
    if (!is_borderline(result.cpu, time.limit) || (abandon && abandon())) return result;
    engine.events.started(fmt::format("time {} again, alone", test.name));
    const auto measure_again = [&] {
        CaseResult again = unaffected_by_pauses(attempt, time.limit, abandon);
        if (again.cpu < result.cpu) result = std::move(again);  // noise only ever adds time
    };
    if (CoreClaim* claim = CoreClaim::of_this_thread()) {
        claim->run_in_mode(CoreMode::quiet, measure_again);
    } else {
        engine.jobs.alone(measure_again);
    }
    return result;
}

}  // namespace xorjudge
