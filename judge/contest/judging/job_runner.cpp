#include "contest/judging/job_runner.hpp"

#include <algorithm>
#include <cmath>

#include "contest/judging/subtask_results.hpp"
#include "formats/outputs.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::contest {

namespace {

// Files that are not this task's outputs are a compile error, which costs no penalty.
engine::BuildResult build_job(engine::Engine& engine, const Problem& problem, Source source) {
    try {
        if (is_outputs(source)) source = formats::read_outputs(problem, source.files);
    } catch (const UsageError& error) {
        return {.message = error.what()};
    }
    return engine::build_contestant_submission(engine, problem, source, engine::BuildMode::uncached);
}

// Sets the score, the subtasks' scores and `is_partial`. A problem without scoring gives full points for AC.
void add_score(const LoadedProblem& loaded, const Judgement& judgement, JudgeReport& report) {
    JudgingResult& result = report.result;
    const Problem& problem = loaded.prepared.problem;
    const double max_score = loaded.info.max_score.value_or(0);
    const bool is_ac = judgement.verdict == Verdict::AC;
    const bool minimizes = problem.legacy_grading && problem.legacy_grading->minimizes;
    result.score = std::max(judgement.score.value_or(!problem.is_scored && is_ac ? max_score : 0), 0.0);
    result.is_partial = is_ac && !minimizes && result.score < max_score - 1e-6;
    for (const SubtaskResult& subtask : subtask_results(problem, judgement)) {
        result.subtasks[subtask.name] = subtask.score;
        report.subtasks.push_back(subtask_result_to_json(subtask));
    }
}

}  // namespace

JobRunner::JobRunner(engine::Engine& engine, Job job, const std::atomic<bool>& is_stopping)
    : engine_(engine), job_(std::move(job)), prepared_(job_.problem->prepared), is_stopping_(is_stopping) {}

void JobRunner::catch_errors(const std::function<void()>& step) {
    if (const std::lock_guard lock(mutex_); error_) return;
    try {
        step();
    } catch (const std::exception& error) {
        const std::lock_guard lock(mutex_);
        error_ = error.what();
    }
}

std::size_t JobRunner::compile() {
    const Problem& problem = prepared_.problem;
    catch_errors([&] { build_ = build_job(engine_, problem, job_.request.source); });
    if (!build_.program) return 0;
    const Duration limit = job_.problem->extra_time(job_.request.source.language).applied_to(*problem.limits.time);
    submission_run_ = {
        job_.request.source.path, &*build_.program, {limit, kill_time_for(limit)}, [this](const TestCase&) {
            return !is_stopping_;
        }};
    if (job_.request.own_input) return 1;
    submission_run_.run_all = job_.request.runs_all_tests;
    runner_ = engine::make_test_runner(engine_, prepared_, submission_run_, engine::ResultCacheMode::off);
    if (is_sample_run()) outputs_.resize(problem.cases.size());
    return problem.cases.size();
}

void JobRunner::judge(std::size_t index) {
    catch_errors([&] {
        if (!is_sample_run()) return runner_(index);
        if (const auto& input = job_.request.own_input) return run_on_own_input(*input);
        const TestCase& test = prepared_.problem.cases[index];
        if (!is_sample(test)) return;
        Content output;
        submission_run_.results[index] = engine::judge_test_once(
            engine_, prepared_, *build_.program, test, submission_run_.time, [this] { return is_stopping_.load(); },
            output);
        outputs_[index] = feedback_excerpt(output);
    });
}

// No checker runs, since it might tell the team the right answer.
void JobRunner::run_on_own_input(const Content& input) {
    const std::vector<TestCase>& cases = prepared_.problem.cases;
    const auto sample = std::ranges::find_if(cases, [](const TestCase& test) { return is_sample(test); });
    const TestCase test{.name = "your input",
                        .settings = sample != cases.end() ? sample->settings : std::make_shared<TestSettings>(),
                        .input = input,
                        .answer = Content(),
                        .answer_kind = AnswerKind::none};
    own_result_ = engine::judge_test(
        engine_, prepared_, build_.program.value(), test, submission_run_.time, [this] { return is_stopping_.load(); },
        engine::OutputKept::for_author);
}

JudgeReport JobRunner::finish(Duration work, bool was_signalled) {
    Judgement judgement{.verdict = Verdict::CE, .message = build_.message};
    catch_errors([&] {
        if (!build_.program) return;
        if (!is_sample_run()) {
            judgement = engine::combine_results(engine_, prepared_, submission_run_.results, false);
            return;
        }
        if (own_result_) {
            judgement = {.verdict = own_result_->verdict};
            return;
        }
        const TestResults& results = submission_run_.results;
        const auto has_failed = [](const auto& result) { return result && result->verdict != Verdict::AC; };
        const auto failed = std::ranges::find_if(results, has_failed);
        judgement = {.verdict = failed != results.end() ? (*failed)->verdict : Verdict::AC, .cases = results};
    });
    if (!(std::abs(judgement.score.value_or(0)) <= 1e15)) error_ = "the score exceeds 10^15";
    if (error_) return internal_error_report(job_, *error_, started_);
    // The test cases that were run only for feedback change neither the verdict nor the score.
    const TestResults& shown = submission_run_.run_all ? submission_run_.results : judgement.cases;
    JudgeReport report{.result = {.verdict = judgement.verdict},
                       .message = printable(judgement.message),
                       .cases = test_cases_to_json(prepared_.problem, shown, outputs_),
                       .core_time = std::chrono::ceil<Millis>(work),
                       .may_be_interrupted = judgement.verdict == Verdict::JE || was_signalled};
    if (own_result_) report.cases = Json::array({own_input_result_to_json(*own_result_)});
    add_job_fields(job_, started_, report.result);
    if (!is_sample_run()) add_score(*job_.problem, judgement, report);
    return report;
}

}  // namespace xorjudge::contest
