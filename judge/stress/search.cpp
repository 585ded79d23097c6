#include "stress/search.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "problem/time_limit.hpp"
#include "stress/inputs/inferred_constraints.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t small_input_tokens = 100;      // tokens
constexpr std::size_t restart_attempts = 400;        // inputs
constexpr std::size_t constraint_samples = 100;      // inputs
constexpr std::size_t max_generator_failures = 200;  // inputs in a row that the generators fail to make

}  // namespace

StressSearch::StressSearch(engine::Engine& engine, const SubmissionUnderTest& submission,
                           std::vector<toolchain::Program> generators, bool has_package)
    : engine_(engine),
      submission_(submission),
      has_package_(has_package),
      tester_(engine, submission),
      input_generator_(engine, submission.prepared.problem, std::move(generators),
                       !submission.prepared.validators.empty()) {}

TestInput StressSearch::minimize(TestInput start, Verdict verdict, Clock::time_point deadline) {
    const bool has_validator = !submission_.prepared.validators.empty();
    InferredConstraints constraints;
    if (!has_validator) {
        constraints.learn(start.text);
        const Clock::time_point phase_deadline = Clock::now() + (deadline - Clock::now()) / 4;
        for (std::size_t i = 0; i < constraint_samples && Clock::now() < phase_deadline; ++i) {
            if (const auto sample = input_generator_.random_input(seed_ + 1, i)) constraints.learn(sample->text);
        }
    }
    // Waiting out the whole limit at each step would leave time for few steps. The last step is confirmed in full.
    const Duration time =
        verdict == Verdict::TLE ? std::min<Duration>(submission_.time_limit, 400ms) : submission_.time_limit;
    const auto fails = [&](const TestInput& test_input, const sandbox::ShouldCancel& should_cancel) {
        // What a generator made is nearly always valid, and verdict_on() makes sure.
        if (!test_input.is_generated &&
            !(has_validator ? tester_.is_valid(test_input)
                            : constraints.determine_line_count() && constraints.allow(test_input.text)))
            return false;
        try {
            return tester_.judge_input(test_input, time, should_cancel) == verdict;
        } catch (const BadInput&) {
            if (has_validator) throw;
            return false;  // the likelier cause is that the input is not valid
        }
    };
    Shrinker shrinker(engine_.jobs, std::move(start), fails, deadline);

    // Greedy steps stop at a local minimum, and another start is often smaller than that.
    std::uint64_t restarts = 0;
    const auto find_smaller = [&] {
        if (input_generator_.is_empty()) return false;
        const std::size_t tokens = count_tokens(shrinker.best().text);
        const Clock::time_point phase_deadline = Clock::now() + (deadline - Clock::now()) / 3;
        ++restarts;
        return shrinker
            .try_candidates(
                restart_attempts,
                [&](std::size_t i) {
                    auto test_input =
                        Clock::now() < phase_deadline
                            ? input_generator_.random_input(
                                  seed_ + 1 + restarts, tokens > small_input_tokens ? 4 * i + i % 3 : i / 2 + i % 2 * 7)
                            : std::nullopt;
                    return test_input && count_tokens(test_input->text) < tokens ? test_input : std::nullopt;
                })
            .has_value();
    };
    if (count_tokens(shrinker.best().text) > small_input_tokens) find_smaller();
    if (verdict == Verdict::TLE && count_tokens(shrinker.best().text) > small_input_tokens) return shrinker.best();
    do {
        shrink_choices(shrinker, [this](const TestCase& base_case, const ChoiceSequence& choices) {
            return input_generator_.replay(base_case, choices);
        });
        delete_tokens(shrinker);
    } while (find_smaller());
    // Numbers can be whittled down for ever, so rounds go on only while the input gets shorter.
    for (std::size_t before = SIZE_MAX; shrinker.best().text.size() < before;) {
        before = shrinker.best().text.size();
        minimize_values(shrinker);
        delete_tokens(shrinker);
    }
    return shrinker.best();
}

std::optional<Counterexample> StressSearch::shrink(const TestInput& start, Counterexample observed, Duration time) {
    engine_.events.started("shrink the input");
    const bool has_validator = !submission_.prepared.validators.empty();
    std::string note;
    if (!tester_.can_answer()) {
        note = "It is not shrunk, since the problem has no solution that could answer a smaller input.";
    } else if (!has_validator && input_generator_.is_empty()) {
        note = "It is not shrunk, since the problem has no validator or generator to tell what input is valid.";
    } else if (start.text.empty() && observed.test.input->size().count > 0) {
        note = "It is not shrunk, since it is over " + describe(Bytes{max_shrinkable_bytes}) + ".";
    }

    std::optional<Counterexample> found;
    const TestInput best = note.empty() ? minimize(start, observed.result.verdict, Clock::now() + time) : start;
    if (const auto test = best.text != start.text ? tester_.with_reference_answer(best) : std::nullopt)
        found = tester_.confirm(*test);
    if (found) {
        found->original_input = observed.test.input;
        if (!has_validator)
            note =
                "With no validator, the shrunk input may break the problem's rules, so the first one is what is kept.";
    } else {
        found = tester_.confirm(observed.test);
    }
    // A time may have been noise, but a wrong answer or a crash is the program's own.
    if (!found && observed.result.verdict != Verdict::TLE) {
        found = observed;
        note = "It passed this input when run again. Look for an uninitialized variable, or for randomness.";
    }
    if (!found) return std::nullopt;
    found->note = std::move(note);
    found->found_on = observed.found_on;
    if (tester_.can_answer()) found->input_to_save = has_validator ? found->test.input : observed.test.input;
    tester_.cross_check(found->test);
    return found;
}

std::optional<Counterexample> StressSearch::shrink_test_case(const TestCase& test, Counterexample observed,
                                                             Duration time) {
    observed.test = test;
    observed.found_on = test.name;
    const bool is_small = test.input->size().count <= max_shrinkable_bytes;
    return shrink(is_small ? input_generator_.from_test_case(test) : TestInput{{}, &test}, std::move(observed), time);
}

std::optional<Counterexample> StressSearch::search_test_cases(const std::vector<TestCase>& all, Duration time) {
    std::vector<const TestCase*> cases;
    cases.reserve(all.size());
    for (const TestCase& test : all) cases.push_back(&test);
    std::ranges::stable_sort(cases, {}, [](const TestCase* test) { return test->input->size(); });
    const engine::TimeLimit limit{submission_.time_limit, kill_time_for(submission_.time_limit)};
    for (std::size_t start = 0; start < cases.size(); ++start) {
        const auto fails = [&](std::size_t i,
                               const sandbox::ShouldCancel& should_cancel) -> std::optional<Counterexample> {
            Counterexample observed;
            observed.result = engine::judge_test_once(engine_, submission_.prepared, submission_.program,
                                                      *cases[start + i], limit, should_cancel, observed.output);
            if (should_cancel()) return std::nullopt;
            tester_.count_input();
            return observed.result.verdict != Verdict::AC ? std::optional(observed) : std::nullopt;
        };
        const auto failed = engine_.jobs.find_first<Counterexample>(cases.size() - start, fails, [] { return false; });
        if (!failed) break;
        start += failed->first;
        if (failed->second.result.verdict == Verdict::JE)
            tester_.throw_checker_error(failed->second.result, *cases[start]);
        if (auto found = shrink_test_case(*cases[start], failed->second, time)) return found;
    }
    return std::nullopt;
}

std::optional<Counterexample> StressSearch::search_random_inputs(Duration time) {
    using Failure = std::pair<TestInput, Counterexample>;
    const Clock::time_point deadline = Clock::now() + time;
    std::atomic<std::size_t> generated = 0;
    std::atomic<std::size_t> attempts = 0;
    const auto should_stop = [&] {
        return Clock::now() >= deadline || (generated == 0 && attempts > max_generator_failures);
    };
    for (std::size_t start = 0;; ++start) {
        const auto fails = [&](std::size_t i, const sandbox::ShouldCancel& should_cancel) -> std::optional<Failure> {
            if (attempts++ % 64 == 0)
                engine_.events.started(fmt::format("no failure in {} tries", tester_.inputs_tried()));
            const auto test_input = input_generator_.random_input(seed_, start + i, should_cancel);
            if (!test_input) return std::nullopt;
            ++generated;
            Counterexample observed;
            if (tester_.judge_input(*test_input, submission_.time_limit, should_cancel, &observed) == Verdict::AC)
                return std::nullopt;
            observed.found_on = "a new input from " + input_generator_.generator_name(*test_input->base_case);
            return Failure{*test_input, std::move(observed)};
        };
        const auto failed = engine_.jobs.find_first<Failure>(SIZE_MAX, fails, should_stop);
        if (const std::string failure = input_generator_.last_failure();
            generated == 0 && (!failure.empty() || !has_package_)) {
            throw BadInput({submission_.prepared.problem.generators.front().path},
                           failure.empty() ? "the generator printed no input in " + describe(time) : failure);
        }
        if (!failed) return std::nullopt;
        if (auto found = shrink(failed->second.first, failed->second.second, time)) return found;
        start += failed->first;
    }
}

StressResult StressSearch::judge_single_input(const engine::ExtraTest& extra) {
    const Clock::time_point start = Clock::now();
    const std::vector<TestCase> cases = engine::prepare_extra_tests(engine_, submission_.prepared, {extra});
    if (!cases.empty())
        return {.inputs_tried = 1, .counterexample = tester_.confirm(cases.front()), .elapsed = elapsed_since(start)};
    const auto validator_error = engine::validate_input(engine_, submission_.prepared,
                                                        engine::make_extra_test(submission_.prepared.problem, extra));
    throw UsageError(validator_error ? fmt::format("{} is not valid input: {}", extra.name, *validator_error)
                                     : "the problem has no solution that could answer this input");
}

std::string StressSearch::coverage_warning(std::size_t random_inputs) const {
    if (input_generator_.is_empty() || !tester_.can_answer()) {
        return fmt::format("Only its own cases were tried, since the problem has no {}.",
                           input_generator_.is_empty() ? "generator" : "solution that could answer new ones");
    }
    if (const std::size_t skipped = tester_.reference_timeouts(); skipped > 0)
        return fmt::format("The reference solution was too slow for {}, which could not be tried.",
                           pluralize(skipped, "input"));
    return random_inputs < 20
               ? "That is few. A program may be slow on the generated inputs, or the generator may ignore its seed."
               : "";
}

StressResult StressSearch::run(const StressSettings& settings) {
    if (settings.single_input) return judge_single_input(*settings.single_input);
    const Clock::time_point start = Clock::now();
    seed_ = settings.seed;
    auto found = search_test_cases(engine::prepare_extra_tests(engine_, submission_.prepared, settings.saved_cases),
                                   settings.time);
    if (!found && has_package_) found = search_test_cases(submission_.prepared.problem.cases, settings.time);
    const std::size_t before = tester_.inputs_tried();
    if (!found && !input_generator_.is_empty() && tester_.can_answer()) found = search_random_inputs(settings.time);
    if (tester_.inputs_tried() == 0) {
        throw UsageError(fmt::format("no input was judged in {}: {} too slow; give more --seconds, or smaller inputs",
                                     describe(settings.time),
                                     tester_.reference_timeouts() > 0 ? "the brute force is" : "a program is"));
    }
    return {tester_.inputs_tried(), found, elapsed_since(start),
            found ? "" : coverage_warning(tester_.inputs_tried() - before)};
}

}  // namespace xorjudge::stress
