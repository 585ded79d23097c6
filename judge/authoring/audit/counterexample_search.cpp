#include "authoring/audit/counterexample_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "stress/inputs/input_mutator.hpp"
#include "stress/inputs/structured_inputs.hpp"

namespace xorjudge::authoring {
namespace {

using stress::Counterexample, stress::ShouldCancel, stress::SubmissionUnderTest, stress::TestInput;

constexpr Bytes max_small_input = kib(4);
constexpr Bytes max_large_input = mib(4);
constexpr std::size_t max_small_corpus = 400;
constexpr std::size_t max_large_corpus = 40;
// A complete search has made this many inputs, valid or not. The large ones include one of each ValueShape.
constexpr std::size_t min_small_inputs = 200;
constexpr std::size_t min_large_inputs = 2 * stress::all_value_shapes.size();

bool has_counterexample(const MutantUnderTest& mutant) {
    return mutant.counterexample.has_value();
}

// The search for all mutants of one problem. It owns the corpus: the valid inputs that new ones are mutated from.
// Inputs come in batches, because switching to another mutant after every run would need a new sandbox each time.
// Use it from the thread that owns the engine. Its jobs share only what mutex_ guards.
class CounterexampleSearch {
public:
    CounterexampleSearch(const SubmissionUnderTest& original, std::uint64_t seed, Diagnostics& warnings)
        : engine_(original.engine),
          problem_(original.prepared.problem),
          seed_(seed),
          can_validate_(!problem_.validators.empty() &&
                        original.prepared.validators.size() == problem_.validators.size()),
          tester_(original),
          generator_(engine_, original.prepared, can_validate_),
          mutator_(problem_),
          structured_(problem_, generator_),
          warnings_(warnings) {
        for (const Diagnostic& earlier : warnings) warned_files_.insert(earlier.position.file);
        for (const TestCase& test : problem_.cases) {
            InputPool& pool = test.input->size() <= max_small_input ? small_ : large_;
            if (test.input->size() <= max_large_input) pool.corpus.push_back(test);
        }
    }

    SearchSummary search(std::vector<MutantUnderTest>& mutants, Duration time) {
        if (!tester_.can_answer() || (!can_validate_ && generator_.is_empty())) {
            const std::string reason = tester_.can_answer() ? "that needs a generator, or validators that all run here"
                                                            : "no solution can produce the .ans file for one";
            warn({problem_.folder}, "no new input was tried, because " + reason);
            return {.extent = SearchExtent::impossible};
        }
        deadline_ = Clock::now() + time;
        // Small and large inputs share the time, but the first quarter goes to small ones.
        large_.time_spent = time / 4;
        SearchSummary summary{.extent = SearchExtent::out_of_time};
        while (!is_out_of_time() && !std::ranges::all_of(mutants, has_counterexample)) {
            InputPool& pool = next_pool();
            const Clock::time_point start = Clock::now();
            const std::vector<TestCase> batch = next_batch(pool);
            for (MutantUnderTest& mutant : mutants) {
                if (!mutant.counterexample) engine_.jobs.add([&] { run_batch(mutant, batch); });
            }
            engine_.jobs.run();
            pool.time_spent += elapsed_since(start);
            // The deadline may have cut this batch short.
            if (!is_out_of_time() && small_.has_enough() && large_.has_enough())
                summary.extent = SearchExtent::complete;
            summary.inputs_tried = std::ranges::max(mutants, {}, &MutantUnderTest::inputs_tried).inputs_tried;
            engine_.events.started("look for counterexamples: " + pluralize(summary.inputs_tried, "input") + " tried");
        }
        if (std::ranges::all_of(mutants, has_counterexample)) summary.extent = SearchExtent::complete;
        return summary;
    }

    void shrink(MutantUnderTest& mutant, Duration time) {
        const SubmissionUnderTest submission = as_submission(mutant);
        const Counterexample first = *std::exchange(mutant.counterexample, std::nullopt);
        errors_as_warnings([&] {
            stress::StressSearch stress_search(submission);
            auto found = can_validate_ ? stress_search.shrink_test_case(first.test, first, time) : first;
            if (found && !original_passes(mutant, found->test)) found = first;
            // The mutant must fail again. A test case that it fails only by chance would not catch the bug.
            if (found && stress_search.tester().confirm(found->test)) mutant.counterexample = std::move(found);
        });
    }

private:
    // The state of the search for one size of input.
    struct InputPool {
        bool is_large = false;
        std::vector<TestCase> corpus;
        std::size_t next_index = 0;
        Duration time_spent{};

        bool has_enough() const { return next_index >= (is_large ? min_large_inputs : min_small_inputs); }
    };

    // A pool that has made enough inputs waits for the other one. Apart from that, they share the time.
    InputPool& next_pool() {
        if (small_.has_enough() != large_.has_enough()) return small_.has_enough() ? large_ : small_;
        return large_.time_spent < small_.time_spent ? large_ : small_;
    }

    static SubmissionUnderTest as_submission(const MutantUnderTest& mutant) {
        const SubmissionUnderTest& original = *mutant.original;
        return {original.engine, original.prepared, original.time_limit, original.source, mutant.program};
    }

    bool is_out_of_time() const { return Clock::now() >= deadline_; }

    // Each file gets at most one warning.
    void warn(const Position& position, const std::string& message) {
        const std::lock_guard lock(mutex_);
        if (warned_files_.insert(position.file).second) warnings_.push_back({Severity::warning, position, message});
    }

    void errors_as_warnings(const std::function<void()>& step) {
        Diagnostics errors;
        collect_errors(errors, step);
        for (const auto& [severity, position, message] : errors)
            warn(position, replace_all(message, stress::problem_error_prefix, "on input that the validators accept, "));
    }

    // Every second large input and every fourth small one has structured values, if that is possible.
    std::optional<TestInput> next_input(std::size_t index, bool is_large, const ShouldCancel& should_cancel) const {
        const std::size_t period = is_large ? 2 : 4;
        const std::size_t round = index / period;
        if (!can_validate_) return random_input(index, is_large, should_cancel);
        if (index % period != period - 1) return random_input(index - round, is_large, should_cancel);
        auto made = is_large ? structured_.large_input(seed_, round) : structured_.medium_input(seed_, round);
        return made ? std::optional(std::move(made->input)) : std::nullopt;
    }

    // A generated input, a mutated generated input, or a mutated input from the corpus. Mutating needs validators.
    std::optional<TestInput> random_input(std::size_t index, bool is_large, const ShouldCancel& should_cancel) const {
        stress::Rng rng(seed_, index);
        const bool uses_large = (is_large && !large_.corpus.empty()) || small_.corpus.empty();
        const std::vector<TestCase>& corpus = uses_large ? large_.corpus : small_.corpus;
        std::optional<TestInput> generated;
        if (!generator_.is_empty() && (index % 2 == 0 || !can_validate_ || corpus.empty()))
            generated = is_large ? generator_.full_size_input(seed_, index, should_cancel)
                                 : generator_.random_input(seed_, index / 2, should_cancel);
        if (!can_validate_ || (generated && rng.up_to(3) > 0) || (!generated && corpus.empty())) return generated;
        const TestCase* base_case = generated ? generated->base_case : &rng.pick(corpus);
        return TestInput{mutator_.mutate(generated ? generated->text : base_case->input->text(), rng), base_case};
    }

    // Returns nothing for an input that is invalid, or was already tried.
    std::optional<TestCase> validate_and_answer(TestInput input, const ShouldCancel& should_cancel) {
        // A counterexample may be added to the package, and then it must be a secret test case.
        if (input.base_case->group == sample_group) input.base_case = &problem_.cases.back();
        const Digest key = compute_digest(std::to_string(input.base_case->group) + " " + input.text);
        if (const std::lock_guard lock(mutex_); !known_inputs_.insert(key).second) return std::nullopt;
        std::optional<TestCase> test;
        errors_as_warnings([&] {
            if (tester_.is_valid(input)) test = tester_.with_reference_answer(input, should_cancel);
        });
        return test;
    }

    // The first batches are short, so that a few inputs reach every mutant even if the programs are slow.
    std::size_t small_batch_size() const { return std::clamp<std::size_t>(small_.next_index / 2, 4, 96); }

    std::vector<TestCase> next_batch(InputPool& pool) {
        std::vector<std::optional<TestCase>> made(pool.is_large ? 2 : small_batch_size());
        const ShouldCancel should_cancel = [this] { return is_out_of_time(); };
        for (std::optional<TestCase>& test : made) {
            engine_.jobs.add([&, index = pool.next_index++] {
                auto input = is_out_of_time() ? std::nullopt : next_input(index, pool.is_large, should_cancel);
                if (input) test = validate_and_answer(std::move(*input), should_cancel);
            });
        }
        engine_.jobs.run();
        std::vector<TestCase> batch;
        for (std::optional<TestCase>& test : made) {
            if (!test) continue;
            const Bytes size = test->input->size();
            const bool is_small = size <= max_small_input;
            std::vector<TestCase>& corpus = is_small ? small_.corpus : large_.corpus;
            if (is_small && corpus.size() >= max_small_corpus) corpus.erase(corpus.begin() + max_small_corpus / 2);
            if (is_small || (corpus.size() < max_large_corpus && size <= max_large_input)) corpus.push_back(*test);
            // One large input takes as long as a whole batch of small ones, so it is left out of such a batch.
            if (pool.is_large || size <= kib(64)) batch.push_back(std::move(*test));
        }
        return batch;
    }

    bool original_passes(const MutantUnderTest& mutant, const TestCase& test) {
        const TestResult result = mutant.original->run(test, mutant.original->full_time()).result;
        if (result.verdict == Verdict::AC) return true;
        const auto what = fmt::format("this accepted solution gets {}: {}", to_string(result.verdict), result.message);
        errors_as_warnings(
            [&] { stress::DifferentialTester::throw_problem_error(mutant.original->source.path, what, test); });
        return false;
    }

    void run_batch(MutantUnderTest& mutant, const std::vector<TestCase>& batch) {
        for (const TestCase& test : batch) {
            if (is_out_of_time() || mutant.counterexample) return;
            Counterexample outcome = as_submission(mutant).run(test, mutant.original->full_time());
            ++mutant.inputs_tried;
            const bool fails = outcome.result.verdict != Verdict::AC && outcome.result.verdict != Verdict::JE;
            if (fails && original_passes(mutant, test)) mutant.counterexample = std::move(outcome);
        }
    }

    engine::Engine& engine_;
    const Problem& problem_;
    std::uint64_t seed_;
    bool can_validate_;
    stress::DifferentialTester tester_;
    stress::InputGenerator generator_;
    stress::InputMutator mutator_;
    stress::StructuredInputs structured_;
    InputPool small_;
    InputPool large_{.is_large = true};
    Clock::time_point deadline_;
    std::mutex mutex_;  // guards the members below
    Diagnostics& warnings_;
    std::set<fs::path> warned_files_;
    std::set<Digest> known_inputs_;
};

}  // namespace

SearchSummary find_counterexamples(std::vector<MutantUnderTest>& mutants, Duration time, std::uint64_t seed,
                                   Diagnostics& warnings) {
    if (mutants.empty()) return {};
    CounterexampleSearch search(*mutants.front().original, seed, warnings);
    const SearchSummary summary = search.search(mutants, time);
    const auto found = std::ranges::count_if(mutants, has_counterexample);
    for (MutantUnderTest& mutant : mutants) {
        if (mutant.counterexample) search.shrink(mutant, std::max<Duration>(time / found, std::chrono::seconds(1)));
    }
    return summary;
}

}  // namespace xorjudge::authoring
