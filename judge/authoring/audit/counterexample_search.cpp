#include "authoring/audit/counterexample_search.hpp"
#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "stress/search.hpp"
#include "stress/inputs/tokens.hpp"
#include "stress/inputs/input_mutator.hpp"
#include "base/hash.hpp"
#include "engine/run/test_run.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

constexpr Bytes small_parent = kib(4);
constexpr Bytes large_parent = mib(4);
constexpr std::size_t most_parents = 400;

// Trying every suspect on one input and then the next would make a new cell for each run, so inputs come in rounds.
class WitnessSearch {
public:
    WitnessSearch(Engine& engine, std::vector<Suspect>& suspects, std::uint64_t seed, Diagnostics& warnings)
        : engine_(engine),
          suspects_(suspects),
          seed_(seed),
          warnings_(warnings),
          subject_(*suspects.front().original),
          problem_(subject_.prepared.problem),
          can_validate_(!problem_.validators.empty() &&
                        subject_.prepared.validators.size() == problem_.validators.size()),
          bench_(engine, subject_),
          supply_(engine, problem_, subject_.prepared.generators, can_validate_),
          variation_(problem_) {
        for (const Case& test : problem_.cases) {
            if (test.input->size() <= large_parent)
                (test.input->size() <= small_parent ? small_ : large_).push_back(test);
        }
    }

    std::size_t search(Duration time) {
        if (!bench_.can_answer() || (!can_validate_ && supply_.is_empty())) {
            warn({problem_.folder},
                 bench_.can_answer() ? "no new input was tried: that takes a generator, or validators that all run here"
                                     : "no new input was tried, since no solution can make the .ans file for one");
            return 0;
        }
        deadline_ = Clock::now() + time;
        std::array<Duration, 2> spent{Duration{}, time / 4};  // on small inputs, and on large ones
        while (!is_over() && std::ranges::any_of(suspects_, [](const Suspect& one) { return !one.witness; })) {
            const bool is_large = spent[1] < spent[0];
            const Clock::time_point start = Clock::now();
            const std::vector<Case> cases = next_cases(is_large, time / 10);
            for (Suspect& suspect : suspects_) {
                if (!suspect.witness) engine_.jobs.add([&] { try_on(suspect, cases); });
            }
            engine_.jobs.run();
            spent.at(is_large ? 1 : 0) += since(start);
            engine_.events.started(fmt::format("look for witnesses: {} tried", counted(tried_, "input")));
        }
        return tried_;
    }

    void shrink(Suspect& suspect, Duration time) {
        const Subject mutant{subject_.prepared, subject_.time_limit, suspect.original->source, suspect.program};
        const Counterexample first = *std::exchange(suspect.witness, std::nullopt);
        Diagnostics doubts;
        collect(doubts, [&] {
            Stress stress(engine_, mutant, subject_.prepared.generators, true);
            auto found = can_validate_ ? stress.shrink_case(first.test, first, time) : first;
            if (found && !passes(*suspect.original, found->test)) found = first;
            // It must fail each time, for a case that it fails by luck closes no hole.
            if (found && stress.bench().confirm(found->test)) suspect.witness = std::move(found);
        });
        for (const Diagnostic& doubt : doubts) warn(doubt.position, doubt.message);
    }

private:
    bool is_over() const { return Clock::now() >= deadline_; }

    void warn(const Position& position, const std::string& message) {
        const std::lock_guard lock(mutex_);
        if (blamed_.insert(position.file).second)
            warnings_.push_back({Severity::warning, position,
                                 replace_all(message, "this is the problem's fault, not the submission's: ",
                                             "on input that the validators accept, ")});
    }

    std::optional<Specimen> candidate(std::size_t index, bool is_large, const Abandon& abandon) const {
        Dice dice(seed_, index);
        const std::vector<Case>& parents = (is_large && !large_.empty()) || small_.empty() ? large_ : small_;
        std::optional<Specimen> made;
        if (!supply_.is_empty() && (index % 2 == 0 || !can_validate_ || parents.empty()))
            made = is_large ? supply_.full_size(seed_, index, abandon) : supply_.fresh(seed_, index / 2, abandon);
        if (!can_validate_ || (made && dice.up_to(3) > 0) || (!made && parents.empty())) return made;
        const Case* like = made ? made->like : &dice.pick(parents);
        return Specimen{variation_.of(made ? made->input : like->input->text(), dice), like};
    }

    std::optional<Case> valid_case(Specimen specimen, const Abandon& abandon) {
        // A case that closes a hole belongs with the secret ones.
        if (specimen.like->group == sample_group) specimen.like = &problem_.cases.back();
        if (const std::lock_guard lock(mutex_);
            !seen_.insert(digest_of(std::to_string(specimen.like->group) + " " + specimen.input)).second)
            return std::nullopt;
        std::optional<Case> test;
        Diagnostics doubts;
        collect(doubts, [&] { test = bench_.is_valid(specimen) ? bench_.answered(specimen, abandon) : std::nullopt; });
        for (const Diagnostic& doubt : doubts) warn(doubt.position, doubt.message);
        return test;
    }

    std::vector<Case> next_cases(bool is_large, Duration time) {
        std::vector<std::optional<Case>> made(is_large ? 2 : 96);
        const Clock::time_point enough = Clock::now() + time;
        std::size_t& next = next_index_.at(is_large ? 1 : 0);
        for (std::optional<Case>& test : made) {
            engine_.jobs.add([&, index = next++] {
                const Abandon abandon = [this] { return is_over(); };
                if (auto specimen = Clock::now() < enough ? candidate(index, is_large, abandon) : std::nullopt)
                    test = valid_case(std::move(*specimen), abandon);
            });
        }
        engine_.jobs.run();
        std::vector<Case> cases;
        for (std::optional<Case>& test : made) {
            if (!test) continue;
            const bool is_small = test->input->size() <= small_parent;
            std::vector<Case>& parents = is_small ? small_ : large_;
            if (is_small && parents.size() >= most_parents) parents.erase(parents.begin() + most_parents / 2);
            if (is_small || (parents.size() < 40 && test->input->size() <= large_parent)) parents.push_back(*test);
            // A large input costs each suspect as much as a whole round of small ones.
            if (is_large || test->input->size() <= kib(64)) cases.push_back(std::move(*test));
        }
        tried_ += cases.size();
        return cases;
    }

    Counterexample outcome(const Program& program, const Case& test, const Abandon& abandon = {}) const {
        Counterexample seen{test};
        seen.result = try_case(engine_, subject_.prepared, program, test,
                               {subject_.time_limit, cutoff_for(subject_.time_limit)}, abandon, seen.output);
        return seen;
    }

    bool passes(const Subject& original, const Case& test) {
        const CaseResult result = outcome(original.program, test).result;
        if (result.verdict == Verdict::AC) return true;
        warn({original.source.path},
             fmt::format("on input that the validators accept, this accepted solution gets {}: {}\nThe input was:\n{}",
                         name_of(result.verdict), result.message, trimmed(clipped(test.input->head(kib(4)), 1000))));
        return false;
    }

    void try_on(Suspect& suspect, const std::vector<Case>& cases) {
        for (const Case& test : cases) {
            if (is_over()) return;
            Counterexample seen = outcome(suspect.program, test);
            if (seen.result.verdict == Verdict::AC || seen.result.verdict == Verdict::JE ||
                !passes(*suspect.original, test))
                continue;
            suspect.witness = std::move(seen);
            return;
        }
    }

    Engine& engine_;
    std::vector<Suspect>& suspects_;
    std::uint64_t seed_;
    Diagnostics& warnings_;
    const Subject& subject_;
    const Problem& problem_;
    bool can_validate_;
    Bench bench_;
    Supply supply_;
    Variation variation_;
    std::vector<Case> small_;
    std::vector<Case> large_;
    std::array<std::size_t, 2> next_index_{};
    std::size_t tried_ = 0;
    Clock::time_point deadline_;
    std::mutex mutex_;
    std::set<Digest> seen_;
    std::set<fs::path> blamed_;
};

}  // namespace

std::size_t find_witnesses(Engine& engine, std::vector<Suspect>& suspects, Duration time, std::uint64_t seed,
                           Diagnostics& warnings) {
    if (suspects.empty()) return 0;
    WitnessSearch search(engine, suspects, seed, warnings);
    const std::size_t tried = search.search(time);
    const auto found = std::ranges::count_if(suspects, [](const Suspect& one) { return one.witness.has_value(); });
    for (Suspect& suspect : suspects) {
        if (suspect.witness) search.shrink(suspect, std::max<Duration>(time / found, std::chrono::seconds(1)));
    }
    return tried;
}

}  // namespace xorjudge
