#include "stress/search.hpp"

#include <fmt/core.h>
#include <numeric>

#include "engine/prepare/validation.hpp"
#include "stress/inputs/inferred_constraints.hpp"
#include "stress/inputs/public_problem.hpp"
#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {

constexpr std::size_t small_input_tokens = 100;
constexpr std::size_t restart_attempts = 400;        // random inputs to try when looking for a smaller failure
constexpr std::size_t constraint_samples = 100;      // random inputs to infer the constraints from
constexpr std::size_t max_generator_failures = 200;  // before the first success, after which the search gives up
constexpr std::size_t max_invalid_first_inputs = 30;
constexpr std::size_t structured_period = 6;  // one input in so many has structured values
constexpr std::size_t large_period = 8;       // and one in so many of those is large
constexpr Duration max_time_while_shrinking_tle = std::chrono::milliseconds(400);

std::vector<std::size_t> order_by_input_size(const std::vector<TestCase>& tests) {
    std::vector<std::size_t> order(tests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return tests[i].input->size(); });
    return order;
}

StressSearch::StressSearch(const SubmissionUnderTest& submission, Origin origin)
    : engine_(submission.engine),
      submission_(submission),
      origin_(origin),
      has_validator_(!submission.prepared.validators.empty()),
      tester_(submission),
      generator_(engine_, submission.prepared, has_validator_) {}

StressSearch::StressSearch(const SubmissionUnderTest& submission, const std::set<Digest>& secret_inputs)
    : engine_(submission.engine),
      submission_(submission),
      origin_(Origin::package),
      has_validator_(!submission.prepared.validators.empty()),
      tester_(submission),
      generator_(engine_, submission.prepared, has_validator_, /*needs_randomness=*/true),
      secret_inputs_(&secret_inputs) {}

bool StressSearch::is_avoided(const TestInput& input) const {
    return secret_inputs_ != nullptr && secret_inputs_->contains(compute_digest(input.text));
}

TestInput StressSearch::minimize(TestInput start, Verdict verdict, Clock::time_point deadline) {
    InferredConstraints constraints;
    if (!has_validator_) {
        constraints.learn(start.text);
        const Clock::time_point phase_deadline = submission_.now() + (deadline - submission_.now()) / 4;
        for (std::size_t i = 0; i < constraint_samples && submission_.now() < phase_deadline; ++i) {
            submission_.wait_turn();
            if (const auto sample = generator_.random_input(seed_ + 1, i)) constraints.learn(sample->text);
        }
    }
    // Waiting for the full time limit at each step would allow only a few steps. The result is confirmed with the full
    // time limit.
    Duration time = submission_.time_limit;
    if (verdict == Verdict::TLE) time = std::min(time, max_time_while_shrinking_tle);
    const auto seems_valid = [&](const TestInput& input) {
        if (input.is_generated) return true;  // judge_input() validates it if the submission fails
        if (has_validator_) return tester_.is_valid(input);
        return constraints.predicts_line_count() && constraints.allows(input.text);
    };
    const auto still_fails = [&](const TestInput& input, const ShouldCancel& should_cancel) {
        if (is_avoided(input)) return false;
        try {
            if (!seems_valid(input) || tester_.judge_input(input, time, should_cancel) != verdict) return false;
            return has_validator_ || input.is_generated || tester_.accepts_reference(input, should_cancel);
        } catch (const BadInput&) {
            if (has_validator_) throw;
            return false;  // the reference solution most likely crashed because the input is invalid
        }
    };
    Shrinker shrinker(submission_.jobs(), std::move(start), still_fails, deadline, submission_.thread);

    // Greedy shrinking stops at a local minimum, and a new random input often fails with fewer tokens than that.
    std::uint64_t restart_seed = seed_ + 1;
    const auto restart_from_smaller_input = [&] {
        if (generator_.is_empty()) return false;
        const std::size_t tokens = count_tokens(shrinker.best().text);
        const Clock::time_point phase_deadline = submission_.now() + (deadline - submission_.now()) / 3;
        ++restart_seed;
        const auto smaller_input = [&](std::size_t i) -> std::optional<TestInput> {
            if (submission_.now() >= phase_deadline) return std::nullopt;
            // A higher index gives a larger input, so the index grows faster while the best input is still large.
            const std::size_t index = tokens > small_input_tokens ? 4 * i + i % 3 : i / 2 + i % 2 * 7;
            auto input = generator_.random_input(restart_seed, index);
            return input && count_tokens(input->text) < tokens ? input : std::nullopt;
        };
        return shrinker.try_candidates(restart_attempts, smaller_input).has_value();
    };
    if (count_tokens(shrinker.best().text) > small_input_tokens) restart_from_smaller_input();
    if (verdict == Verdict::TLE && count_tokens(shrinker.best().text) > small_input_tokens) return shrinker.best();
    do {
        shrink_choices(shrinker, std::bind_front(&InputGenerator::replay, &generator_));
        delete_tokens(shrinker);
    } while (restart_from_smaller_input());
    // Numbers can be lowered in tiny steps almost for ever, so this continues only while the input gets shorter.
    for (std::size_t before = SIZE_MAX; shrinker.best().text.size() < before;) {
        before = shrinker.best().text.size();
        minimize_values(shrinker);
        delete_tokens(shrinker);
    }
    return shrinker.best();
}

std::optional<Counterexample> StressSearch::shrink(const TestInput& start, Counterexample observed, Duration time) {
    engine_.events.started("shrink the input");
    std::string note;
    if (!tester_.can_answer()) {
        note = "The input was not shrunk, because the problem has no solution that can answer a smaller input.";
    } else if (!has_validator_ && generator_.is_empty()) {
        note = "The input was not shrunk, because the problem has no validator or generator to show what is valid.";
    } else if (observed.test.input->size().count > max_shrinkable_bytes) {
        note = "The input was not shrunk, because it is larger than " + describe(Bytes{max_shrinkable_bytes}) + ".";
    }

    std::optional<Counterexample> found;
    const TestInput best = note.empty() ? minimize(start, observed.result.verdict, submission_.now() + time) : start;
    if (const auto test = best.text != start.text ? tester_.with_reference_answer(best) : std::nullopt)
        found = tester_.confirm(*test);
    if (found) {
        found->original_input = observed.test.input;
        if (!has_validator_) note = "There is no validator, so the shrunk input may be invalid. The original is saved.";
    } else {
        found = tester_.confirm(observed.test);
    }
    // A TLE that does not repeat may have been timing noise. A wrong answer or a crash is always a real bug.
    if (!found && observed.result.verdict != Verdict::TLE) {
        found = observed;
        note = "The program passed this input when run again. Look for an uninitialized variable, or for randomness.";
    }
    if (!found) return std::nullopt;
    found->note = std::move(note);
    found->found_on = observed.found_on;
    if (tester_.can_answer()) {
        const TestCase& valid = has_validator_ ? found->test : observed.test;
        found->input_to_save = valid.input;
        found->answer_to_save = valid.answer;
    }
    tester_.cross_check(found->test);
    return found;
}

std::optional<Counterexample> StressSearch::shrink_test_case(const TestCase& test, Counterexample observed,
                                                             Duration time) {
    observed.test = test;
    observed.found_on = test.name;
    // An input that is too large to shrink is not read into memory.
    const bool is_small = test.input->size().count <= max_shrinkable_bytes;
    return shrink(is_small ? generator_.from_test_case(test) : TestInput{{}, &test}, std::move(observed), time);
}

std::optional<Counterexample> StressSearch::search_test_cases(const std::vector<TestCase>& all, Duration time) {
    const std::vector<std::size_t> order = order_by_input_size(all);
    for (std::size_t start = 0; start < order.size(); ++start) {
        const auto try_test = [&](std::size_t i, const ShouldCancel& should_cancel) -> std::optional<Counterexample> {
            const auto observed = submission_.run(all[order[start + i]], submission_.full_time(), should_cancel);
            if (should_cancel()) return std::nullopt;
            tester_.count_input(observed.result);
            return observed.result.verdict != Verdict::AC ? std::optional(observed) : std::nullopt;
        };
        const auto first =
            submission_.jobs().find_first<Counterexample>(all.size() - start, try_test, [] { return false; });
        if (!first) break;
        const auto& [offset, observed] = *first;
        start += offset;
        if (observed.result.verdict == Verdict::JE) tester_.throw_checker_error(observed.result, observed.test);
        if (auto found = shrink_test_case(all[order[start]], observed, time)) return found;
    }
    return std::nullopt;
}

std::optional<StressSearch::NewInput> StressSearch::next_input(std::size_t index,
                                                               const ShouldCancel& should_cancel) const {
    const std::size_t round = index / structured_period;
    if (structured_ && index % structured_period == structured_period - 1) {
        const bool is_large = round % large_period == large_period - 1;
        if (is_large && submission_.is_jury_brute_force) return std::nullopt;
        auto made =
            is_large ? structured_->large_input(seed_, round / large_period) : structured_->medium_input(seed_, round);
        // It is validated first, because an invalid input could keep the reference solution busy.
        if (!made || !tester_.is_valid(made->input)) return std::nullopt;
        return NewInput{std::move(made->input), fmt::format("a new input with {}", to_string(made->shape))};
    }
    // The generator's indices have no gaps, since they choose its commands in turn.
    auto input = generator_.random_input(seed_, structured_ ? index - round : index, should_cancel);
    if (!input) return std::nullopt;
    std::string found_on = "a new input from " + generator_.generator_name(*input->base_case);
    return NewInput{std::move(*input), std::move(found_on)};
}

std::optional<Counterexample> StressSearch::search_random_inputs(Duration time, Duration shrink_time) {
    using Failure = std::pair<TestInput, Counterexample>;
    const Clock::time_point deadline = submission_.now() + time;
    std::atomic<std::size_t> generated = 0;
    std::atomic<std::size_t> attempts = 0;
    const auto should_stop = [&] {
        return submission_.now() >= deadline || (generated == 0 && attempts > max_generator_failures);
    };
    for (std::size_t start = 0;; ++start) {
        const auto try_index = [&](std::size_t i, const ShouldCancel& is_obsolete) -> std::optional<Failure> {
            submission_.wait_turn();
            // Such a search is shorter than many time limits, so it finds an endless loop only if its last run goes on.
            const ShouldCancel should_cancel = submission_.thread != nullptr ? ShouldCancel() : is_obsolete;
            if (attempts++ % 64 == 0)
                engine_.events.started("no failure on " + pluralize(tester_.inputs_tried(), "input"));
            const std::optional<NewInput> next = next_input(start + i, should_cancel);
            if (!next) return std::nullopt;
            const TestInput& input = next->input;
            if (input.is_generated) ++generated;
            if (is_avoided(input)) return std::nullopt;
            Counterexample observed;
            const Verdict verdict = tester_.judge_input(input, submission_.time_limit, should_cancel, &observed);
            if (verdict == Verdict::AC) return std::nullopt;
            observed.found_on = next->found_on;
            return Failure{input, std::move(observed)};
        };
        const auto first = submission_.jobs().find_first<Failure>(SIZE_MAX, try_index, should_stop);
        const std::optional<std::string> generator_error = generator_.last_error();
        if (generated == 0 && (generator_error || origin_ == Origin::standalone))
            throw BadInput({submission_.prepared.problem.generators.front().path},
                           generator_error.value_or("the generator printed no input in " + describe(time)));
        if (!first) return std::nullopt;
        const auto& [input, observed] = first->second;
        if (auto found = shrink(input, observed, shrink_time)) return found;
        start += first->first;
    }
}

std::optional<Counterexample> StressSearch::try_input(const TestInput& input, Duration shrink_time) {
    if (is_avoided(input)) return std::nullopt;
    Counterexample observed;
    if (tester_.judge_input(input, submission_.time_limit, {}, &observed) == Verdict::AC) return std::nullopt;
    return shrink(input, std::move(observed), shrink_time);
}

std::optional<Counterexample> StressSearch::search_without_secrets(Duration time) {
    if (!can_try_new_inputs()) return std::nullopt;
    PublicProblem known = without_secrets(engine_.cache, submission_.prepared.problem);
    engine::PreparedProblem prepared = submission_.prepared;
    prepared.problem = std::move(known.problem);
    const SubmissionUnderTest submission{engine_, prepared, submission_.time_limit, submission_.source,
                                         submission_.program};
    StressSearch search(submission, known.secret_inputs);
    return search.can_try_new_inputs() ? search.search_random_inputs(time, time) : std::nullopt;
}

StressResult StressSearch::judge_single_input(const engine::ExtraTest& extra) {
    const Clock::time_point start = Clock::now();
    const engine::PreparedProblem& prepared = submission_.for_reference();
    const std::vector<TestCase> cases = engine::prepare_extra_tests(engine_, prepared, {extra});
    if (!cases.empty())
        return {.inputs_tried = 1, .counterexample = tester_.confirm(cases.front()), .elapsed = elapsed_since(start)};
    const auto error = engine::validate_input(engine_, prepared, engine::make_extra_test(prepared.problem, extra));
    throw UsageError(error ? fmt::format("{} is not valid input: {}", extra.name, *error)
                           : "the problem has no solution that can answer this input");
}

std::string StressSearch::coverage_warning(std::size_t random_inputs) const {
    if (const std::size_t partial = tester_.partly_right_inputs(); partial > 0)
        return "But on " + pluralize(partial, "input") + " the output earned only a part of the points.";
    if (generator_.is_empty()) return "Only existing test cases were tried, because the problem has no generator.";
    if (!tester_.can_answer()) return "Only existing test cases were tried, because no solution can answer new inputs.";
    if (const std::size_t skipped = tester_.inputs_too_large(); skipped > 0)
        return "The search skipped " + pluralize(skipped, "input") + " on which this brute force timed out or crashed.";
    if (const std::size_t skipped = tester_.reference_timeouts(); skipped > 0)
        return "The search skipped " + pluralize(skipped, "input") + ", because the reference solution was too slow.";
    if (random_inputs >= 20) return {};
    return "That is very few. A program may be slow on the generated inputs, or the generator may ignore its seed.";
}

// A failure on an invalid input does not count. So with no valid input, every submission would pass.
void StressSearch::require_valid_generator() const {
    std::optional<std::string> error;
    std::string text;
    for (std::size_t index = 0; index < max_invalid_first_inputs; ++index) {
        const std::optional<TestInput> input = generator_.random_input(seed_, index);
        if (!input) return;  // the search reports a generator that fails
        text = input->text;
        const TestCase test = engine::derive_test(*input->base_case, "generated", Content::from_string(text));
        error = engine::validate_input(engine_, submission_.prepared, test, engine::InputKind::shrink_candidate);
        if (!error) return;
    }
    throw BadInput({submission_.prepared.problem.generators.front().path},
                   fmt::format("the generator's first {} inputs are not valid: {}\nThe last one was:\n{}",
                               max_invalid_first_inputs, error.value(), trimmed(truncate_text(text, 1000))));
}

std::string StressSearch::why_nothing_was_judged() const {
    if (tester_.inputs_too_large() > 0) return "this brute force timed out or crashed on every input";
    return fmt::format("{} is too slow; raise --seconds, or make smaller inputs",
                       tester_.reference_timeouts() > 0 ? "the brute force" : "a program");
}

StressResult StressSearch::run(const StressSettings& settings) {
    if (settings.single_input) return judge_single_input(*settings.single_input);
    const Clock::time_point start = Clock::now();
    const engine::PreparedProblem& prepared = submission_.for_reference();
    seed_ = settings.seed;
    if (origin_ == Origin::standalone && has_validator_) require_valid_generator();
    // Only the validators can tell whether the problem allows such values, so none of them may be missing.
    if (has_validator_ && prepared.validators.size() >= prepared.problem.validators.size())
        structured_.emplace(submission_.prepared.problem, generator_);
    std::optional<Counterexample> found;
    // `judge verify` judges a brute force on the existing test cases, most of which are too large for it.
    if (!submission_.is_jury_brute_force) {
        found = search_test_cases(engine::prepare_extra_tests(engine_, prepared, settings.saved_cases), settings.time);
        if (!found && origin_ == Origin::package) found = search_test_cases(prepared.problem.cases, settings.time);
    }
    const std::size_t existing_inputs = tester_.inputs_tried();
    if (!found && can_try_new_inputs()) found = search_random_inputs(settings.time, settings.time);
    if (tester_.inputs_tried() == 0)
        throw UsageError(
            fmt::format("no input was judged in {}: {}", describe(settings.time), why_nothing_was_judged()));
    return {.inputs_tried = tester_.inputs_tried(),
            .counterexample = found,
            .elapsed = elapsed_since(start),
            .note = found ? "" : coverage_warning(tester_.inputs_tried() - existing_inputs)};
}

}  // namespace xorjudge::stress
