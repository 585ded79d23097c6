#include "stress/differential_tester.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "engine/prepare/build.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/prepare/extra_tests.hpp"
#include "problem/time_limit.hpp"
#include "sandbox/transcript.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t most_remembered = 200'000;

Case case_of(const Specimen& specimen) {
    return case_like(*specimen.like, specimen.like->name, Content::of(specimen.input));
}

}  // namespace

Bench::Bench(Engine& engine, const Subject& subject)
    : engine_(engine),
      subject_(subject),
      problem_(subject.prepared.problem),
      references_(references_of(engine, problem_)) {
    if (problem_.answers_are_outputs && !references_.empty())
        reference_ = build_solver(engine, problem_, references_.front());
}

bool Bench::can_answer() const {
    if (problem_.answers_are_outputs) return reference_.has_value();
    return std::ranges::all_of(problem_.cases,
                               [](const Case& test) { return !test.answer || test.answer->size().count == 0; });
}

bool Bench::is_valid(const Specimen& specimen) const {
    return !objection_to(engine_, subject_.prepared, case_of(specimen), InputKind::guess);
}

void Bench::blame_problem(const fs::path& file, const std::string& what, const Case& test) const {
    throw BadInput({file}, fmt::format("this is the problem's fault, not the submission's: {}\nThe input was:\n{}",
                                       what, trimmed(clipped(test.input->head(kib(4)), 1000))));
}

void Bench::blame_checker(const CaseResult& result, const Case& test) const {
    blame_problem(problem_.checker ? problem_.checker->path : problem_.folder, result.message, test);
}

std::optional<Case> Bench::answered(const Specimen& specimen, const Abandon& abandon) const {
    Case test = case_of(specimen);
    test.answer = Content();
    if (!reference_) return test;
    const Command command =
        reference_->command(test.settings->arguments, submission_limits(problem_, 2 * subject_.time_limit));
    const RunResult result = engine_.run_submission(*reference_, problem_, test, command, *test.input, abandon);
    test.answer = result.output;
    if (result.outcome.breach == Breach::cpu ||
        (result.outcome.stopped && result.outcome.cpu > subject_.time_limit / 4))
        ++too_slow_;
    if (result.outcome.stopped) return std::nullopt;
    if (result.outcome.exited_with(0)) return test;
    if (result.outcome.breach == Breach::cpu || !is_valid(specimen)) return std::nullopt;
    blame_problem(references_.front().path,
                  fmt::format("the reference solution {}{}", describe(result.outcome, command.limits),
                              last_words(reference_->under_own_name(result.errors))),
                  test);
}

Verdict Bench::verdict_on(const Specimen& specimen, Duration time, const Abandon& abandon, Counterexample* seen) {
    const CaseSettings& settings = *specimen.like->settings;
    const Digest key = digest_of(pack(time) + pack(settings.arguments) + pack(settings.validator_arguments) +
                                 pack(settings.checker_arguments) + specimen.input);
    if (const std::lock_guard lock(mutex_); known_.contains(key) && (seen == nullptr || known_.at(key) == Verdict::AC))
        return known_.at(key);

    const auto test = answered(specimen, abandon);
    Content output;
    CaseResult result;
    if (test) result = try_case(engine_, subject_.prepared, subject_.program, *test, {time, time}, abandon, output);
    if (abandon && abandon()) return Verdict::AC;
    // Validating only what fails saves one run in four.
    if (result.verdict != Verdict::AC && !is_valid(specimen)) result.verdict = Verdict::AC;
    if (result.verdict == Verdict::JE) blame_checker(result, *test);
    if (seen != nullptr && result.verdict != Verdict::AC) *seen = {*test, result, output};
    const std::lock_guard lock(mutex_);
    if (known_.size() >= most_remembered) known_.clear();
    if (known_.emplace(key, result.verdict).second && test) ++tries_;
    return result.verdict;
}

std::vector<Remark> Bench::dialogue_on(const Case& test) const {
    const Command command =
        subject_.program.command(test.settings->arguments, submission_limits(problem_, subject_.time_limit));
    const Sandbox::Lease cell = engine_.submission_cell(subject_.program, problem_, test);
    Checking checking(engine_, subject_.prepared, test);
    std::vector<Remark> dialogue;
    Clock::time_point last_word = Clock::now();
    const auto note = [&](bool by_submission, std::string_view bytes) {
        if (dialogue.empty() || dialogue.back().by_submission != by_submission) dialogue.push_back({by_submission});
        dialogue.back().text += bytes;
        last_word = Clock::now();
    };
    overhear({*cell, command}, checking.interactor(*test.input, command.limits.wall), note,
             [&] { return since(last_word) > subject_.time_limit; });
    return dialogue;
}

std::optional<Counterexample> Bench::confirm(const Case& test) const {
    const TimeLimit time{subject_.time_limit, cutoff_for(subject_.time_limit)};
    Counterexample found{.test = test, .found_on = test.name};
    engine_.jobs.add([&] {
        found.result = try_case(engine_, subject_.prepared, subject_.program, test, time, {}, found.output);
        if (is_borderline(found.result.cpu, time.limit))
            found.result = judge_case(engine_, subject_.prepared, subject_.program, test, time, {});
    });
    engine_.jobs.run();
    if (found.result.verdict == Verdict::AC) return std::nullopt;
    if (found.result.verdict == Verdict::JE) blame_checker(found.result, test);
    if (problem_.interactive && !problem_.multi_pass) found.dialogue = dialogue_on(test);
    return found;
}

void Bench::ask_second_opinion(const Case& test) const {
    std::vector<const Source*> others;
    for (const Source& source : references_) {
        std::error_code missing;
        const bool gave_the_answer = reference_ && &source == &references_.front();
        if (!gave_the_answer && !fs::equivalent(source.path, subject_.source.path, missing)) others.push_back(&source);
    }
    // One in Python needs no compiling, and is the least likely to share an overflow.
    std::ranges::stable_partition(others, [](const Source* source) { return source->path.extension() == ".py"; });
    const auto ask = [&](const Source& source, const Program& program, const std::string& besides) {
        const Duration time = 5 * subject_.time_limit;
        CaseResult result;
        engine_.jobs.add([&] { result = judge_case(engine_, subject_.prepared, program, test, {time, time}, {}); });
        engine_.jobs.run();
        if (result.verdict == Verdict::AC || result.verdict == Verdict::TLE) return;
        blame_problem(
            source.path,
            fmt::format("this accepted solution gets {}{}: {}", name_of(result.verdict), besides, result.message),
            test);
    };
    if (reference_ && subject_.prepared.checker) ask(references_.front(), *reference_, "");
    if (others.empty()) return;
    ask(*others.front(), build_solver(engine_, problem_, *others.front()),
        reference_ ? " against the answer of " + references_.front().path.filename().string() : "");
}

}  // namespace xorjudge
