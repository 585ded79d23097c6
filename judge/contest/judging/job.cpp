#include "contest/judging/job.hpp"

#include <algorithm>
#include <cmath>

#include "problem/scoring/scoring.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::contest {
namespace {

void add_score(const LoadedProblem& loaded, const Judgement& judgement, JudgingResult& result) {
    const Problem& problem = loaded.prepared.problem;
    const double max_score = loaded.info.max_score.value_or(0);
    result.score =
        std::max(judgement.score.value_or(!problem.is_scored && judgement.verdict == Verdict::AC ? max_score : 0), 0.0);
    result.is_partial = judgement.verdict == Verdict::AC &&
                        !problem.legacy_grading.value_or(LegacyGrading()).minimizes && result.score < max_score - 1e-6;
    if (!judgement.score) return;
    double sum = 0;
    for (const std::size_t group : subtask_groups(problem))
        sum += result.subtasks[problem.groups[group].name] = judgement.group_scores[group];
    // A legacy grader may give less for the whole than for its parts.
    if (!(std::abs(sum - result.score) <= 1e-6)) result.subtasks.clear();
}

}  // namespace

JudgeReport internal_error_report(const Job& job, const std::string& why, Time began) {
    const ContestProblem& task = job.problem->info;
    return {.result = {.round = job.queue_entry.round,
                       .started = began,
                       .problem_version = task.version(),
                       .subtasks_digest = task.subtasks_digest},
            .details = {{"message", printable(why)}, {"cases", Json::array()}},
            .may_be_interrupted = true,
            .is_internal_error = true};
}

void warm_up_cpp_compiler(engine::Engine& engine) {
    const Source source{"a first program",
                        {{"first.cpp", Content::from_string("#include <bits/stdc++.h>\nint main() {}\n")}}};
    engine.toolchain.build(source, {}, {});
}

JudgingRun::JudgingRun(engine::Engine& engine, Job job, const std::atomic<bool>& is_stopping)
    : engine_(engine), job_(std::move(job)), prepared_(job_.problem->prepared), is_stopping_(is_stopping) {}

void JudgingRun::catch_errors(const std::function<void()>& step) {
    if (const std::lock_guard lock(mutex_); error_) return;
    try {
        step();
    } catch (const std::exception& error) {
        const std::lock_guard lock(mutex_);
        error_ = error.what();
    }
}

std::size_t JudgingRun::compile() {
    const Problem& problem = prepared_.problem;
    catch_errors(
        [&] { build_ = engine::build_user_submission(engine_, problem, job_.source, engine::BuildMode::uncached); });
    if (!build_.program) return 0;
    submission_run_ = {job_.source.path,
                       &*build_.program,
                       {*problem.limits.time, kill_time_for(*problem.limits.time)},
                       [this](const TestCase&) { return !is_stopping_; }};
    runner_ = engine::make_test_runner(engine_, prepared_, submission_run_, engine::ResultCache::off);
    if (is_sample_run()) outputs_.resize(problem.cases.size());
    return problem.cases.size();
}

void JudgingRun::judge(std::size_t index) {
    catch_errors([&] {
        if (!is_sample_run()) return runner_(index);
        const TestCase& test = prepared_.problem.cases[index];
        if (!is_sample(test)) return;
        Content output;
        submission_run_.results[index] = engine::judge_test_once(
            engine_, prepared_, *build_.program, test, submission_run_.time, [this] { return is_stopping_.load(); },
            output);
        outputs_[index] = feedback_excerpt(output);
    });
}

JudgeReport JudgingRun::finish(Duration work, int shutdown_signal) {
    Judgement judgement{.verdict = Verdict::CE, .message = build_.message};
    catch_errors([&] {
        if (!build_.program) return;
        if (!is_sample_run()) {
            judgement = engine::grade_results(engine_, prepared_, submission_run_.results, false);
            return;
        }
        const auto failed = std::ranges::find_if(submission_run_.results,
                                                 [](const auto& one) { return one && one->verdict != Verdict::AC; });
        judgement = {
            failed != submission_run_.results.end() ? (*failed)->verdict : Verdict::AC, {}, submission_run_.results};
    });
    if (!(std::abs(judgement.score.value_or(0)) <= 1e15)) error_ = "the score is beyond 10^15";
    if (error_) return internal_error_report(job_, *error_, began_);
    JudgingResult result{.round = job_.queue_entry.round,
                         .verdict = judgement.verdict,
                         .started = began_,
                         .problem_version = job_.problem->info.version(),
                         .subtasks_digest = job_.problem->info.subtasks_digest};
    if (!is_sample_run()) add_score(*job_.problem, judgement, result);
    return {result,
            {{"message", printable(judgement.message)},
             {"cases", test_cases_to_json(prepared_.problem, judgement.cases, outputs_)},
             {"work_ms", std::chrono::ceil<Millis>(work).count()}},
            judgement.verdict == Verdict::JE || shutdown_signal != 0};
}

}  // namespace xorjudge::contest
