#include "stress/explain/public_search.hpp"

#include <algorithm>

#include "stress/explain/explain.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

using namespace std::chrono_literals;

// The time for each step of the search. A run that has begun may end later.
constexpr Duration public_step_time = 3s;
// A program that is too slow is nearly always right on small inputs.
constexpr Duration small_input_time_after_tle = 1s;
constexpr Duration longest_timed_run = 1500ms;  // long enough that an interpreter's start-up does not hide the growth

std::uint64_t largest_argument(const TestCase* command) {
    std::uint64_t largest = 0;
    for (const std::string& word : command->generator_call->arguments)
        largest = std::max(largest, parse_unsigned_token(word.substr(word.rfind('=') + 1)).value_or(0));
    return largest;
}

TestCase test_without_answer(const TestInput& input) {
    TestCase test = engine::derive_test(*input.base_case, input.base_case->name, Content::from_string(input.text));
    test.answer = Content();
    test.answer_kind = AnswerKind::none;
    return test;
}

// The steps of one search. It owns the StressSearch, and the submission must outlive it.
class PublicSearch {
public:
    PublicSearch(const SubmissionUnderTest& submission, const std::set<Digest>& secret_inputs)
        : submission_(submission), cases_(submission.prepared.problem.cases), search_(submission, secret_inputs) {
        for (const TestCase& test : cases_) {
            if (test.generator_call) commands_.push_back(&test);
        }
        std::ranges::stable_sort(commands_, std::greater(), largest_argument);
    }

    PublicFindings run(Verdict verdict, const std::vector<KnownInput>& known) {
        PublicFindings findings;
        std::optional<Counterexample>& found = findings.counterexample;
        found = try_known_inputs(known);
        if (!found) found = try_samples();
        const bool is_slow = verdict == Verdict::TLE;
        if (search_.can_try_new_inputs()) {
            const std::size_t earlier_inputs = search_.tester().inputs_tried();
            const Duration time = is_slow ? small_input_time_after_tle : public_step_time;
            if (!found) found = search_.search_random_inputs(time, public_step_time);
            if (!found && !is_slow) found = try_large_inputs();
            findings.has_tried_new_inputs = search_.tester().inputs_tried() > earlier_inputs;
        }
        if (is_slow && (!found || found->result.verdict == Verdict::TLE)) explain_slowness(findings);
        findings.is_sample = found && std::ranges::any_of(cases_, [&](const TestCase& test) {
                                 return is_sample(test) && test.input->text() == found->test.input->text();
                             });
        return findings;
    }

private:
    std::optional<Counterexample> try_known_inputs(const std::vector<KnownInput>& known) {
        DifferentialTester& tester = search_.tester();
        if (!tester.can_answer()) return std::nullopt;
        const Clock::time_point deadline = submission_.now() + public_step_time;
        for (const auto& [text, settings_from] : known) {
            if (submission_.now() >= deadline) break;
            const auto base_case = std::ranges::find(cases_, settings_from, &TestCase::name);
            if (base_case == cases_.end()) continue;
            const TestInput input{.text = text, .base_case = &*base_case};
            if (search_.is_avoided(input)) continue;
            Counterexample observed;
            if (tester.judge_input(input, submission_.time_limit, {}, &observed) != Verdict::AC) return observed;
        }
        return std::nullopt;
    }

    std::optional<Counterexample> try_samples() {
        const Clock::time_point deadline = submission_.now() + public_step_time;
        for (const TestCase& test : cases_) {
            if (!is_sample(test) || submission_.now() >= deadline) continue;
            Counterexample observed = submission_.run(test, submission_.full_time());
            if (observed.result.verdict == Verdict::AC) continue;
            if (observed.result.verdict == Verdict::JE) search_.tester().throw_checker_error(observed.result, test);
            auto found = search_.shrink_test_case(test, observed, public_step_time);
            // Of a large sample, a student must not get the answer to a large part.
            if (found && found->test.input->size() > max_shown_input) return observed;
            if (found) return found;
        }
        return std::nullopt;
    }

    // An array that is too short and a sum that overflows show only on these.
    std::optional<Counterexample> try_large_inputs() {
        const Clock::time_point deadline = submission_.now() + public_step_time;
        for (const TestCase* command : commands_) {
            if (submission_.now() >= deadline) break;
            const auto input = input_of_size(*command, UINT64_MAX);
            if (auto found = input ? search_.try_input(*input, public_step_time) : std::nullopt) return found;
        }
        return std::nullopt;
    }

    std::optional<TestInput> input_of_size(const TestCase& command, std::uint64_t size) const {
        submission_.wait_turn();
        return search_.input_generator().input_of_size(command, size);
    }

    // Nothing if the input may not be used, or if the program fails in another way than by its time.
    std::optional<TimingSample> time_on(const TestInput& input, Duration max_time) {
        if (search_.is_avoided(input) || !search_.tester().is_valid(input)) return std::nullopt;
        const TestResult result = submission_.run(test_without_answer(input), {max_time, max_time}).result;
        const bool timed_out = result.verdict == Verdict::TLE;
        if (result.verdict != Verdict::AC && !timed_out) return std::nullopt;
        if (timed_out && (!slow_input_ || input.text.size() < slow_input_->text.size())) slow_input_ = input;
        return TimingSample{count_tokens(input.text), timed_out ? max_time : result.cpu, timed_out};
    }

    // It is not known which test case was too slow, so this tries each command at its full size.
    const TestCase* find_slowest_command() {
        const Clock::time_point deadline = submission_.now() + 2 * public_step_time;
        const TestCase* slowest = nullptr;
        Duration longest{};
        for (const TestCase* command : commands_) {
            if (submission_.now() >= deadline) break;
            const auto input = input_of_size(*command, UINT64_MAX);
            const auto timing = input ? time_on(*input, submission_.time_limit) : std::nullopt;
            if (!timing || timing->cpu <= longest) continue;
            if (timing->timed_out) return command;
            slowest = command;
            longest = timing->cpu;
        }
        return slowest;
    }

    // The command's full size is left out, because that is the size of a secret test case.
    ComplexityEstimate measure_growth(const TestCase& command) {
        const Clock::time_point deadline = submission_.now() + 2 * public_step_time;
        const std::optional<TestInput> full = input_of_size(command, UINT64_MAX);
        std::uint64_t full_size = UINT64_MAX;
        const auto time_at = [&](std::uint64_t size) -> std::optional<TimingSample> {
            if (!full || size >= full_size || submission_.now() >= deadline) return std::nullopt;
            const auto input = input_of_size(command, size);
            if (!input) return std::nullopt;
            if (input->text != full->text) return time_on(*input, std::min(submission_.time_limit, longest_timed_run));
            full_size = size;
            return std::nullopt;
        };
        const ComplexityEstimate estimate = fit_complexity(sample_timings(time_at));
        // The estimate keeps only the largest inputs. On all of those, a JIT compiler has taken its time to warm up.
        return estimate.complexity_class ? estimate : fit_complexity(estimate.timings);
    }

    void explain_slowness(PublicFindings& findings) {
        const TestCase* command = find_slowest_command();
        if (command == nullptr) return;
        const ComplexityEstimate& estimate = findings.complexity.emplace(measure_growth(*command));
        if (slow_input_ && !estimate.complexity_class) findings.stopped_on = test_without_answer(*slow_input_);
        if (findings.counterexample || estimate.complexity_class || !slow_input_ || !search_.can_try_new_inputs())
            return;
        // The time may depend on the values in the input, and not on its size.
        const bool is_small = slow_input_->text.size() <= max_shown_input.count;
        if (is_small || std::ranges::none_of(estimate.timings, &TimingSample::timed_out))
            findings.counterexample = search_.try_input(*slow_input_, public_step_time);
    }

    const SubmissionUnderTest& submission_;
    const std::vector<TestCase>& cases_;
    StressSearch search_;
    std::vector<const TestCase*> commands_;  // those that seem to make the largest inputs come first
    std::optional<TestInput> slow_input_;    // the smallest on which a timed run was stopped
};

}  // namespace

PublicFindings search_public_inputs(const SubmissionUnderTest& submission, const std::set<Digest>& secret_inputs,
                                    Verdict verdict, const std::vector<KnownInput>& known) {
    return PublicSearch(submission, secret_inputs).run(verdict, known);
}

}  // namespace xorjudge::stress
