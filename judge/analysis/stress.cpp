#include "analysis/stress.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/habits.hpp"
#include "analysis/tokens.hpp"
#include "problem/timing.hpp"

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
        if (!specimen.recording && !(has_validator ? bench_.is_valid(specimen) : habits.are_kept_by(specimen.input)))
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

std::optional<Counterexample> Stress::shrink(Specimen start, const Case* known, Verdict verdict, Duration time) {
    engine_.events.started("shrink the input");
    const bool has_validator = !subject_.prepared.validators.empty();
    std::string caveat;
    if (!bench_.can_answer()) {
        caveat = "It is not shrunk, since the problem has no solution that could answer a smaller input.";
    } else if (!has_validator && supply_.is_empty()) {
        caveat = "It is not shrunk, since the problem has no validator or generator to tell what input is valid.";
    } else if (start.input.empty()) {
        caveat =
            fmt::format("It is not shrunk, since it is {}.",
                        known->input->size().count == 0 ? "empty" : "over " + describe(Bytes{largest_shrunk_input}));
    }

    std::optional<Counterexample> found;
    const Specimen best = caveat.empty() ? simplest(start, verdict, Clock::now() + time) : start;
    if (best.input != start.input) {
        if (const auto test = bench_.answered(best)) found = bench_.confirm(*test);
    }
    if (found) {
        found->first_input = Content::of(start.input);
        if (!has_validator)
            caveat = "With no validator, shrinking kept only the generator's habits. Check that the input is allowed.";
    } else if (const auto test = known != nullptr ? std::optional(*known) : bench_.answered(start)) {
        found = bench_.confirm(*test);
    }
    if (!found) return std::nullopt;
    found->caveat = std::move(caveat);
    found->found_on = known != nullptr ? known->name : "a new input from " + supply_.generator_name(*start.like);
    if (known == nullptr || found->first_input.size() != found->test.input->size() ||
        !known->name.starts_with("sample/"))
        bench_.ask_second_opinion(found->test);
    return found;
}

std::optional<Counterexample> Stress::shrink_case(const Case& test, Verdict verdict, Duration time) {
    return shrink(test.input->size().count <= largest_shrunk_input ? supply_.specimen_of(test) : Specimen{{}, &test},
                  &test, verdict, time);
}

std::optional<Counterexample> Stress::try_cases(std::vector<const Case*> cases, Duration time) {
    std::ranges::stable_sort(cases, {}, [](const Case* test) { return test->input->size(); });
    std::vector<Verdict> verdicts(cases.size());
    const TimeLimit limit{subject_.time_limit, cutoff_for(subject_.time_limit)};
    for (std::size_t start = 0; start < cases.size(); ++start) {
        const auto fails = [&](std::size_t i, const Abandon& is_moot) {
            Content output;
            verdicts[start + i] =
                try_case(engine_, subject_.prepared, subject_.program, *cases[start + i], limit, is_moot, output)
                    .verdict;
            if (is_moot()) return false;
            bench_.count_try();
            return verdicts[start + i] != Verdict::AC;
        };
        const auto failed = engine_.jobs.first_where(cases.size() - start, fails, [] { return false; });
        if (!failed) break;
        start += *failed;
        if (auto found = shrink_case(*cases[start], verdicts[start], time)) return found;
    }
    return std::nullopt;
}

std::optional<Counterexample> Stress::try_fresh(Duration time) {
    const Clock::time_point deadline = Clock::now() + time;
    std::atomic<bool> made_any = false;
    for (std::size_t start = 0;; ++start) {
        std::mutex mutex;
        std::map<std::size_t, std::pair<Specimen, Verdict>> failing;
        const auto fails = [&](std::size_t i, const Abandon& is_moot) {
            if (i % 64 == 0) engine_.events.started(fmt::format("no failure in {} tries", bench_.tries()));
            auto specimen = supply_.fresh(seed_, start + i, is_moot);
            if (specimen) made_any = true;
            if (!made_any && i >= hopeless_start) return true;
            const Verdict verdict = specimen ? bench_.verdict_on(*specimen, subject_.time_limit, is_moot) : Verdict::AC;
            if (verdict == Verdict::AC) return false;
            const std::lock_guard lock(mutex);
            failing.emplace(i, std::pair{std::move(*specimen), verdict});
            return true;
        };
        const auto failed = engine_.jobs.first_where(SIZE_MAX, fails, [&] { return Clock::now() >= deadline; });
        if (!made_any && (failed || !supply_.last_failure().empty())) {
            const std::string failure = supply_.last_failure();
            throw BadInput({subject_.prepared.problem.generators.front().path},
                           failure.empty() ? "the generator printed nothing" : failure);
        }
        if (!failed || !failing.contains(*failed)) return std::nullopt;
        auto& [specimen, verdict] = failing.at(*failed);
        if (auto found = shrink(std::move(specimen), nullptr, verdict, time)) return found;
        start += *failed;
    }
}

StressResult Stress::search(const StressPlan& plan) {
    const Clock::time_point start = Clock::now();
    const Problem& problem = subject_.prepared.problem;
    seed_ = plan.seed;
    StressResult result;
    const std::vector<Case> extras =
        complete_extra_cases(engine_, subject_.prepared, plan.only ? std::vector{*plan.only} : plan.saved);
    const auto pointers = [](const std::vector<Case>& cases) {
        std::vector<const Case*> all;
        for (const Case& test : cases) all.push_back(&test);
        return all;
    };
    if (plan.only) {
        if (extras.empty()) {
            const auto like = std::ranges::find(problem.cases, plan.only->like, &Case::name);
            const auto objection = objection_to(engine_, subject_.prepared,
                                                case_like(like != problem.cases.end() ? *like : problem.cases.back(),
                                                          plan.only->name, plan.only->input));
            throw UsageError(objection ? fmt::format("{} is not valid input: {}", plan.only->name, *objection)
                                       : "the problem has no solution that could answer this input");
        }
        bench_.count_try();
        result.counterexample = bench_.confirm(extras.front());
    } else {
        result.counterexample = try_cases(pointers(extras), plan.time);
        if (!result.counterexample && has_package_)
            result.counterexample = try_cases(pointers(problem.cases), plan.time);
        const std::size_t before = bench_.tries();
        const bool can_search = !supply_.is_empty() && bench_.can_answer();
        if (!result.counterexample && can_search) result.counterexample = try_fresh(plan.time);
        if (!result.counterexample && !can_search) {
            result.caveat = fmt::format("Only its own cases were tried, since the problem has no {}.",
                                        supply_.is_empty() ? "generator" : "solution that could answer new ones");
        } else if (!result.counterexample && bench_.tries() - before < 20) {
            result.caveat =
                "That is few. A program may be slow on the generated inputs, or the generator may ignore its seed.";
        }
    }
    result.tries = bench_.tries();
    result.elapsed = since(start);
    return result;
}

}  // namespace xorjudge
