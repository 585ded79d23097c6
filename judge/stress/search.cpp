#include "stress/search.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "stress/inputs/inferred_constraints.hpp"
#include "stress/inputs/tokens.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t small_input = 100;     // tokens
constexpr std::size_t brief_search = 400;    // inputs
constexpr std::size_t habit_samples = 100;   // inputs
constexpr std::size_t hopeless_start = 200;  // inputs in a row that the generators fail to make

}  // namespace

Stress::Stress(Engine& engine, const Subject& subject, std::vector<Program> generators, bool has_package)
    : engine_(engine),
      subject_(subject),
      has_package_(has_package),
      bench_(engine, subject),
      supply_(engine, subject.prepared.problem, std::move(generators), !subject.prepared.validators.empty()) {}

Specimen Stress::simplest(Specimen start, Verdict verdict, Clock::time_point deadline) {
    const bool has_validator = !subject_.prepared.validators.empty();
    Habits habits;
    if (!has_validator) {
        habits.learn(start.input);
        const Clock::time_point enough = Clock::now() + (deadline - Clock::now()) / 4;
        for (std::size_t i = 0; i < habit_samples && Clock::now() < enough; ++i) {
            if (const auto sample = supply_.fresh(seed_ + 1, i)) habits.learn(sample->input);
        }
    }
    // Waiting out the whole limit at each step would leave time for few steps. The last step is confirmed in full.
    const Duration time =
        verdict == Verdict::TLE ? std::min<Duration>(subject_.time_limit, 400ms) : subject_.time_limit;
    const auto fails = [&](const Specimen& specimen, const Abandon& abandon) {
        // What a generator made is nearly always valid, and verdict_on() makes sure.
        if (!specimen.is_generated &&
            !(has_validator ? bench_.is_valid(specimen)
                            : habits.explain_the_layout() && habits.are_kept_by(specimen.input)))
            return false;
        try {
            return bench_.verdict_on(specimen, time, abandon) == verdict;
        } catch (const BadInput&) {
            if (has_validator) throw;
            return false;  // the likelier cause is that the input is not valid
        }
    };
    Shrinking shrinking(engine_.jobs, std::move(start), fails, deadline);

    // Greedy steps stop at a local minimum, and another start is often smaller than that.
    std::uint64_t searches = 0;
    const auto find_smaller = [&] {
        if (supply_.is_empty()) return false;
        const std::size_t tokens = count_tokens(shrinking.best().input);
        const Clock::time_point enough = Clock::now() + (deadline - Clock::now()) / 3;
        ++searches;
        return shrinking
            .take_first(brief_search,
                        [&](std::size_t i) {
                            auto specimen =
                                Clock::now() < enough
                                    ? supply_.fresh(seed_ + 1 + searches,
                                                    tokens > small_input ? 4 * i + i % 3 : i / 2 + i % 2 * 7)
                                    : std::nullopt;
                            return specimen && count_tokens(specimen->input) < tokens ? specimen : std::nullopt;
                        })
            .has_value();
    };
    if (count_tokens(shrinking.best().input) > small_input) find_smaller();
    if (verdict == Verdict::TLE && count_tokens(shrinking.best().input) > small_input) return shrinking.best();
    do {
        shrink_draws(shrinking,
                     [this](const Case& like, const Recording& recording) { return supply_.replay(like, recording); });
        cut_text(shrinking);
    } while (find_smaller());
    // Numbers can be whittled down for ever, so rounds go on only while the input gets shorter.
    for (std::size_t before = SIZE_MAX; shrinking.best().input.size() < before;) {
        before = shrinking.best().input.size();
        lower_text(shrinking);
        cut_text(shrinking);
    }
    return shrinking.best();
}

std::optional<Counterexample> Stress::shrink(const Specimen& start, Counterexample seen, Duration time) {
    engine_.events.started("shrink the input");
    const bool has_validator = !subject_.prepared.validators.empty();
    std::string caveat;
    if (!bench_.can_answer()) {
        caveat = "It is not shrunk, since the problem has no solution that could answer a smaller input.";
    } else if (!has_validator && supply_.is_empty()) {
        caveat = "It is not shrunk, since the problem has no validator or generator to tell what input is valid.";
    } else if (start.input.empty() && seen.test.input->size().count > 0) {
        caveat = "It is not shrunk, since it is over " + describe(Bytes{largest_shrunk_input}) + ".";
    }

    std::optional<Counterexample> found;
    const Specimen best = caveat.empty() ? simplest(start, seen.result.verdict, Clock::now() + time) : start;
    if (const auto test = best.input != start.input ? bench_.answered(best) : std::nullopt)
        found = bench_.confirm(*test);
    if (found) {
        found->first_input = seen.test.input;
        if (!has_validator)
            caveat =
                "With no validator, the shrunk input may break the problem's rules, so the first one is what is kept.";
    } else {
        found = bench_.confirm(seen.test);
    }
    // A time may have been noise, but a wrong answer or a crash is the program's own.
    if (!found && seen.result.verdict != Verdict::TLE) {
        found = seen;
        caveat = "It passed this input when run again. Look for an uninitialized variable, or for randomness.";
    }
    if (!found) return std::nullopt;
    found->caveat = std::move(caveat);
    found->found_on = seen.found_on;
    if (bench_.can_answer()) found->to_keep = has_validator ? found->test.input : seen.test.input;
    bench_.ask_second_opinion(found->test);
    return found;
}

std::optional<Counterexample> Stress::shrink_case(const Case& test, Counterexample seen, Duration time) {
    seen.test = test;
    seen.found_on = test.name;
    const bool is_small = test.input->size().count <= largest_shrunk_input;
    return shrink(is_small ? supply_.specimen_of(test) : Specimen{{}, &test}, std::move(seen), time);
}

std::optional<Counterexample> Stress::try_cases(const std::vector<Case>& all, Duration time) {
    std::vector<const Case*> cases;
    cases.reserve(all.size());
    for (const Case& test : all) cases.push_back(&test);
    std::ranges::stable_sort(cases, {}, [](const Case* test) { return test->input->size(); });
    const TimeLimit limit{subject_.time_limit, cutoff_for(subject_.time_limit)};
    for (std::size_t start = 0; start < cases.size(); ++start) {
        const auto fails = [&](std::size_t i, const Abandon& is_moot) -> std::optional<Counterexample> {
            Counterexample seen;
            seen.result =
                try_case(engine_, subject_.prepared, subject_.program, *cases[start + i], limit, is_moot, seen.output);
            if (is_moot()) return std::nullopt;
            bench_.count_try();
            return seen.result.verdict != Verdict::AC ? std::optional(seen) : std::nullopt;
        };
        const auto failed = engine_.jobs.first_found<Counterexample>(cases.size() - start, fails, [] { return false; });
        if (!failed) break;
        start += failed->first;
        if (failed->second.result.verdict == Verdict::JE) bench_.blame_checker(failed->second.result, *cases[start]);
        if (auto found = shrink_case(*cases[start], failed->second, time)) return found;
    }
    return std::nullopt;
}

std::optional<Counterexample> Stress::try_fresh(Duration time) {
    using Failure = std::pair<Specimen, Counterexample>;
    const Clock::time_point deadline = Clock::now() + time;
    std::atomic<std::size_t> made = 0;
    std::atomic<std::size_t> asked = 0;
    const auto is_over = [&] { return Clock::now() >= deadline || (made == 0 && asked > hopeless_start); };
    for (std::size_t start = 0;; ++start) {
        const auto fails = [&](std::size_t i, const Abandon& is_moot) -> std::optional<Failure> {
            if (asked++ % 64 == 0) engine_.events.started(fmt::format("no failure in {} tries", bench_.tries()));
            const auto specimen = supply_.fresh(seed_, start + i, is_moot);
            if (!specimen) return std::nullopt;
            ++made;
            Counterexample seen;
            if (bench_.verdict_on(*specimen, subject_.time_limit, is_moot, &seen) == Verdict::AC) return std::nullopt;
            seen.found_on = "a new input from " + supply_.generator_name(*specimen->like);
            return Failure{*specimen, std::move(seen)};
        };
        const auto failed = engine_.jobs.first_found<Failure>(SIZE_MAX, fails, is_over);
        if (const std::string failure = supply_.last_failure(); made == 0 && (!failure.empty() || !has_package_)) {
            throw BadInput({subject_.prepared.problem.generators.front().path},
                           failure.empty() ? "the generator printed no input in " + describe(time) : failure);
        }
        if (!failed) return std::nullopt;
        if (auto found = shrink(failed->second.first, failed->second.second, time)) return found;
        start += failed->first;
    }
}

StressResult Stress::try_only(const ExtraCase& extra) {
    const Clock::time_point start = Clock::now();
    const std::vector<Case> cases = complete_extra_cases(engine_, subject_.prepared, {extra});
    if (!cases.empty()) return {.tries = 1, .counterexample = bench_.confirm(cases.front()), .elapsed = since(start)};
    const auto objection = objection_to(engine_, subject_.prepared, case_of(subject_.prepared.problem, extra));
    throw UsageError(objection ? fmt::format("{} is not valid input: {}", extra.name, *objection)
                               : "the problem has no solution that could answer this input");
}

std::string Stress::doubt_after(std::size_t fresh_tries) const {
    if (supply_.is_empty() || !bench_.can_answer()) {
        return fmt::format("Only its own cases were tried, since the problem has no {}.",
                           supply_.is_empty() ? "generator" : "solution that could answer new ones");
    }
    if (const std::size_t skipped = bench_.too_slow_for_reference(); skipped > 0)
        return fmt::format("The reference solution was too slow for {}, which could not be tried.",
                           counted(skipped, "input"));
    return fresh_tries < 20
               ? "That is few. A program may be slow on the generated inputs, or the generator may ignore its seed."
               : "";
}

StressResult Stress::search(const StressPlan& plan) {
    if (plan.only) return try_only(*plan.only);
    const Clock::time_point start = Clock::now();
    seed_ = plan.seed;
    auto found = try_cases(complete_extra_cases(engine_, subject_.prepared, plan.saved), plan.time);
    if (!found && has_package_) found = try_cases(subject_.prepared.problem.cases, plan.time);
    const std::size_t before = bench_.tries();
    if (!found && !supply_.is_empty() && bench_.can_answer()) found = try_fresh(plan.time);
    if (bench_.tries() == 0) {
        throw UsageError(fmt::format("no input was judged in {}: {} too slow; give more --seconds, or smaller inputs",
                                     describe(plan.time),
                                     bench_.too_slow_for_reference() > 0 ? "the brute force is" : "a program is"));
    }
    return {bench_.tries(), found, since(start), found ? "" : doubt_after(bench_.tries() - before)};
}

}  // namespace xorjudge
