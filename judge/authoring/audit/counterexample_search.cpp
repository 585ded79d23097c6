#include "authoring/audit/counterexample_search.hpp"
#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "base/hash.hpp"
#include "engine/run/test_run.hpp"
#include "problem/time_limit.hpp"
#include "stress/inputs/input_mutator.hpp"
#include "stress/inputs/tokens.hpp"
#include "stress/search.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_small_input = kib(4);
constexpr Bytes max_large_input = mib(4);
constexpr std::size_t max_corpus_size = 400;

// Trying every suspect on one input and then the next would make a new cell for each run, so inputs come in rounds.
class CounterexampleSearch {
public:
    CounterexampleSearch(engine::Engine& engine, std::vector<MutantUnderTest>& candidates, std::uint64_t seed,
                         Diagnostics& warnings)
        : engine_(engine),
          candidates_(candidates),
          seed_(seed),
          warnings_(warnings),
          submission_(*candidates.front().original),
          problem_(submission_.prepared.problem),
          can_validate_(!problem_.validators.empty() &&
                        submission_.prepared.validators.size() == problem_.validators.size()),
          tester_(engine, submission_),
          input_generator_(engine, problem_, submission_.prepared.generators, can_validate_),
          input_mutator_(problem_) {
        for (const TestCase& test : problem_.cases) {
            if (test.input->size() <= max_large_input)
                (test.input->size() <= max_small_input ? small_corpus_ : large_corpus_).push_back(test);
        }
    }

    std::size_t search(Duration time) {
        if (!tester_.can_answer() || (!can_validate_ && input_generator_.is_empty())) {
            warn({problem_.folder},
                 tester_.can_answer()
                     ? "no new input was tried: that takes a generator, or validators that all run here"
                     : "no new input was tried, since no solution can make the .ans file for one");
            return 0;
        }
        deadline_ = Clock::now() + time;
        std::array<Duration, 2> spent{Duration{}, time / 4};  // on small inputs, and on large ones
        while (!is_out_of_time() &&
               std::ranges::any_of(candidates_, [](const MutantUnderTest& mutant) { return !mutant.counterexample; })) {
            const bool is_large = spent[1] < spent[0];
            const Clock::time_point start = Clock::now();
            const std::vector<TestCase> cases = next_batch(is_large, time / 10);
            for (MutantUnderTest& candidate : candidates_) {
                if (!candidate.counterexample) engine_.jobs.add([&] { run_batch(candidate, cases); });
            }
            engine_.jobs.run();
            spent.at(is_large ? 1 : 0) += elapsed_since(start);
            engine_.events.started(fmt::format("look for witnesses: {} tried", pluralize(tried_, "input")));
        }
        return tried_;
    }

    void shrink(MutantUnderTest& candidate, Duration time) {
        const stress::SubmissionUnderTest mutant{submission_.prepared, submission_.time_limit,
                                                 candidate.original->source, candidate.program};
        const stress::Counterexample first = *std::exchange(candidate.counterexample, std::nullopt);
        Diagnostics errors;
        collect_errors(errors, [&] {
            stress::StressSearch stress_search(engine_, mutant, submission_.prepared.generators, true);
            auto found = can_validate_ ? stress_search.shrink_test_case(first.test, first, time) : first;
            if (found && !passes(*candidate.original, found->test)) found = first;
            // It must fail each time, for a case that it fails by luck closes no hole.
            if (found && stress_search.tester().confirm(found->test)) candidate.counterexample = std::move(found);
        });
        for (const Diagnostic& error : errors) warn(error.position, error.message);
    }

private:
    bool is_out_of_time() const { return Clock::now() >= deadline_; }

    void warn(const Position& position, const std::string& message) {
        const std::lock_guard lock(mutex_);
        if (warned_files_.insert(position.file).second)
            warnings_.push_back({Severity::warning, position,
                                 replace_all(message, "this is the problem's fault, not the submission's: ",
                                             "on input that the validators accept, ")});
    }

    std::optional<stress::TestInput> next_input(std::size_t index, bool is_large,
                                                const sandbox::ShouldCancel& should_cancel) const {
        stress::Rng rng(seed_, index);
        const std::vector<TestCase>& corpus =
            (is_large && !large_corpus_.empty()) || small_corpus_.empty() ? large_corpus_ : small_corpus_;
        std::optional<stress::TestInput> made;
        if (!input_generator_.is_empty() && (index % 2 == 0 || !can_validate_ || corpus.empty()))
            made = is_large ? input_generator_.full_size_input(seed_, index, should_cancel)
                            : input_generator_.random_input(seed_, index / 2, should_cancel);
        if (!can_validate_ || (made && rng.up_to(3) > 0) || (!made && corpus.empty())) return made;
        const TestCase* base_case = made ? made->base_case : &rng.pick(corpus);
        return stress::TestInput{input_mutator_.mutate(made ? made->text : base_case->input->text(), rng), base_case};
    }

    std::optional<TestCase> validate_and_answer(stress::TestInput test_input,
                                                const sandbox::ShouldCancel& should_cancel) {
        // A case that closes a hole belongs with the secret ones.
        if (test_input.base_case->group == sample_group) test_input.base_case = &problem_.cases.back();
        if (const std::lock_guard lock(mutex_);
            !known_inputs_.insert(compute_digest(std::to_string(test_input.base_case->group) + " " + test_input.text))
                 .second)
            return std::nullopt;
        std::optional<TestCase> test;
        Diagnostics errors;
        collect_errors(errors, [&] {
            test =
                tester_.is_valid(test_input) ? tester_.with_reference_answer(test_input, should_cancel) : std::nullopt;
        });
        for (const Diagnostic& error : errors) warn(error.position, error.message);
        return test;
    }

    std::vector<TestCase> next_batch(bool is_large, Duration time) {
        std::vector<std::optional<TestCase>> made(is_large ? 2 : 96);
        const Clock::time_point batch_deadline = Clock::now() + time;
        std::size_t& next = next_index_.at(is_large ? 1 : 0);
        for (std::optional<TestCase>& test : made) {
            engine_.jobs.add([&, index = next++] {
                const sandbox::ShouldCancel should_cancel = [this] { return is_out_of_time(); };
                if (auto test_input =
                        Clock::now() < batch_deadline ? next_input(index, is_large, should_cancel) : std::nullopt)
                    test = validate_and_answer(std::move(*test_input), should_cancel);
            });
        }
        engine_.jobs.run();
        std::vector<TestCase> cases;
        for (std::optional<TestCase>& test : made) {
            if (!test) continue;
            const bool is_small = test->input->size() <= max_small_input;
            std::vector<TestCase>& corpus = is_small ? small_corpus_ : large_corpus_;
            if (is_small && corpus.size() >= max_corpus_size) corpus.erase(corpus.begin() + max_corpus_size / 2);
            if (is_small || (corpus.size() < 40 && test->input->size() <= max_large_input)) corpus.push_back(*test);
            // A large input costs each suspect as much as a whole round of small ones.
            if (is_large || test->input->size() <= kib(64)) cases.push_back(std::move(*test));
        }
        tried_ += cases.size();
        return cases;
    }

    stress::Counterexample run_on(const toolchain::Program& program, const TestCase& test,
                                  const sandbox::ShouldCancel& should_cancel = {}) const {
        stress::Counterexample run_result{test};
        run_result.result = engine::judge_test_once(engine_, submission_.prepared, program, test,
                                                    {submission_.time_limit, kill_time_for(submission_.time_limit)},
                                                    should_cancel, run_result.output);
        return run_result;
    }

    bool passes(const stress::SubmissionUnderTest& original, const TestCase& test) {
        const TestResult result = run_on(original.program, test).result;
        if (result.verdict == Verdict::AC) return true;
        warn({original.source.path},
             fmt::format("on input that the validators accept, this accepted solution gets {}: {}\nThe input was:\n{}",
                         to_string(result.verdict), result.message,
                         trimmed(truncate_text(test.input->head(kib(4)), 1000))));
        return false;
    }

    void run_batch(MutantUnderTest& candidate, const std::vector<TestCase>& cases) {
        for (const TestCase& test : cases) {
            if (is_out_of_time()) return;
            stress::Counterexample run_result = run_on(candidate.program, test);
            if (run_result.result.verdict == Verdict::AC || run_result.result.verdict == Verdict::JE ||
                !passes(*candidate.original, test))
                continue;
            candidate.counterexample = std::move(run_result);
            return;
        }
    }

    engine::Engine& engine_;
    std::vector<MutantUnderTest>& candidates_;
    std::uint64_t seed_;
    Diagnostics& warnings_;
    const stress::SubmissionUnderTest& submission_;
    const Problem& problem_;
    bool can_validate_;
    stress::DifferentialTester tester_;
    stress::InputGenerator input_generator_;
    stress::InputMutator input_mutator_;
    std::vector<TestCase> small_corpus_;
    std::vector<TestCase> large_corpus_;
    std::array<std::size_t, 2> next_index_{};
    std::size_t tried_ = 0;
    Clock::time_point deadline_;
    std::mutex mutex_;
    std::set<Digest> known_inputs_;
    std::set<fs::path> warned_files_;
};

}  // namespace

std::size_t find_counterexamples(engine::Engine& engine, std::vector<MutantUnderTest>& candidates, Duration time,
                                 std::uint64_t seed, Diagnostics& warnings) {
    if (candidates.empty()) return 0;
    CounterexampleSearch search(engine, candidates, seed, warnings);
    const std::size_t tried = search.search(time);
    const auto found = std::ranges::count_if(
        candidates, [](const MutantUnderTest& mutant) { return mutant.counterexample.has_value(); });
    for (MutantUnderTest& candidate : candidates) {
        if (candidate.counterexample)
            search.shrink(candidate, std::max<Duration>(time / found, std::chrono::seconds(1)));
    }
    return tried;
}

}  // namespace xorjudge::authoring
