#include "contest/judging/job.hpp"

#include <algorithm>
#include <cmath>

#include "problem/scoring/scoring.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::contest {
namespace {

void add_score(const SetProblem& set, const Judgement& judgement, Result& result) {
    const Problem& problem = set.prepared.problem;
    const double most = set.task.max_score.value_or(0);
    result.score =
        std::max(judgement.score.value_or(!problem.scoring && judgement.verdict == Verdict::AC ? most : 0), 0.0);
    result.is_partial = judgement.verdict == Verdict::AC && !problem.grading.value_or(Grading()).minimizes &&
                        result.score < most - 1e-6;
    if (!judgement.score) return;
    double sum = 0;
    for (const std::size_t group : subtasks_of(problem))
        sum += result.subtasks[problem.groups[group].name] = judgement.group_scores[group];
    // A legacy grader may give less for the whole than for its parts.
    if (!(std::abs(sum - result.score) <= 1e-6)) result.subtasks.clear();
}

}  // namespace

Report failure_of(const Job& job, const std::string& why, Time began) {
    const Task& task = job.problem->task;
    return {.result = {.round = job.ticket.round, .began = began, .edition = task.edition(), .layout = task.layout},
            .details = {{"message", printable(why)}, {"cases", Json::array()}},
            .may_be_cut_short = true,
            .is_fault = true};
}

void precompile_header(Engine& engine) {
    const Source source{"a first program", {{"first.cpp", Content::of("#include <bits/stdc++.h>\nint main() {}\n")}}};
    engine.toolchain.build(source, {}, {});
}

Hearing::Hearing(Engine& engine, Job job, const std::atomic<bool>& is_stopping)
    : engine_(engine), job_(std::move(job)), prepared_(job_.problem->prepared), is_stopping_(is_stopping) {}

void Hearing::guarded(const std::function<void()>& step) {
    if (const std::lock_guard lock(mutex_); fault_) return;
    try {
        step();
    } catch (const std::exception& error) {
        const std::lock_guard lock(mutex_);
        fault_ = error.what();
    }
}

std::size_t Hearing::compile() {
    const Problem& problem = prepared_.problem;
    guarded([&] { build_ = build_foreign(engine_, problem, job_.source, Flavour::fleeting); });
    if (!build_.program) return 0;
    entrant_ = {job_.source.path,
                &*build_.program,
                {*problem.limits.time, cutoff_for(*problem.limits.time)},
                [this](const Case&) { return !is_stopping_; }};
    runner_ = case_runner(engine_, prepared_, entrant_, ResultCache::off);
    if (is_try()) outputs_.resize(problem.cases.size());
    return problem.cases.size();
}

void Hearing::judge(std::size_t index) {
    guarded([&] {
        if (!is_try()) return runner_(index);
        const Case& test = prepared_.problem.cases[index];
        if (!is_sample(test)) return;
        Content output;
        entrant_.results[index] = try_case(
            engine_, prepared_, *build_.program, test, entrant_.time, [this] { return is_stopping_.load(); }, output);
        outputs_[index] = start_of(output);
    });
}

Report Hearing::conclude(Duration work, int shutdown_signal) {
    Judgement judgement{.verdict = Verdict::CE, .message = build_.message};
    guarded([&] {
        if (!build_.program) return;
        if (!is_try()) {
            judgement = judgement_of(engine_, prepared_, entrant_.results, false);
            return;
        }
        const auto failed =
            std::ranges::find_if(entrant_.results, [](const auto& one) { return one && one->verdict != Verdict::AC; });
        judgement = {failed != entrant_.results.end() ? (*failed)->verdict : Verdict::AC, {}, entrant_.results};
    });
    if (!(std::abs(judgement.score.value_or(0)) <= 1e15)) fault_ = "the score is beyond 10^15";
    if (fault_) return failure_of(job_, *fault_, began_);
    Result result{.round = job_.ticket.round,
                  .verdict = judgement.verdict,
                  .began = began_,
                  .edition = job_.problem->task.edition(),
                  .layout = job_.problem->task.layout};
    if (!is_try()) add_score(*job_.problem, judgement, result);
    return {result,
            {{"message", printable(judgement.message)},
             {"cases", case_objects(prepared_.problem, judgement.cases, outputs_)},
             {"work_ms", std::chrono::ceil<Span>(work).count()}},
            judgement.verdict == Verdict::JE || shutdown_signal != 0};
}

}  // namespace xorjudge::contest
