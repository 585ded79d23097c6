// Makes new inputs with a problem's generators. Each input comes from one of the package's own generator commands, run
// with lower arguments and another seed. A generator that uses our library is also biased towards edge values.
#pragma once

#include <deque>

#include "engine/prepare/preparation.hpp"
#include "stress/inputs/choice_sequence.hpp"

namespace xorjudge::stress {

using sandbox::ShouldCancel;

// An input that is not yet a test case: it has no answer, and it may be invalid.
struct TestInput {
    std::string text;
    const TestCase* base_case = nullptr;    // the package's test case whose settings and generator command it uses
    std::optional<ChoiceSequence> choices;  // what makes that generator print this text, if it is known
    bool is_generated = false;              // a generator printed exactly this text
};

// Runs the problem's generators. The problem must outlive it. Many threads may use it at once. If a generator fails or
// prints too much, its functions return nothing.
class InputGenerator {
public:
    // Without a validator to reject bad inputs, it is not safe to lower the arguments of a generator that does not use
    // our library. With `needs_randomness`, random_input() and input_of_size() give nothing for a command whose output
    // does not depend on its seed. Whatever such a command prints is a variant of one of the package's test cases.
    InputGenerator(engine::Engine& engine, const engine::PreparedProblem& prepared, bool can_lower_arguments,
                   bool needs_randomness = false);

    // Whether the problem has no generator commands. The next two functions need at least one.
    bool is_empty() const { return commands_.empty(); }
    // The same seed and index always give the same input. Inputs get slowly larger as the index grows.
    std::optional<TestInput> random_input(std::uint64_t seed, std::size_t index, const ShouldCancel& cancel = {}) const;
    // The same, but the input is as large as the package's own test case.
    std::optional<TestInput> full_size_input(std::uint64_t seed, std::size_t index, const ShouldCancel& cancel) const;
    // Runs the command of a generated test case, with its size arguments lowered to at most `size`.
    std::optional<TestInput> input_of_size(const TestCase& base_case, std::uint64_t size) const;
    // The input of a test case, with the generator's choices if they can be recorded.
    TestInput from_test_case(const TestCase& test) const;
    std::optional<TestInput> replay(const TestCase& base_case, const ChoiceSequence& choices) const;

    std::string generator_name(const TestCase& base_case) const;
    // The message for the latest run of a generator that failed.
    std::optional<std::string> last_error() const;

private:
    // How the size of the input grows when an argument is raised.
    enum class SizeEffect { none, linear, superlinear };
    // One distinct command. The effects of its arguments are measured when they are first needed.
    struct GeneratorCommand {
        const TestCase* base_case = nullptr;
        mutable std::once_flag probed;
        mutable std::vector<SizeEffect> effects;
        mutable std::once_flag compared_seeds;
        mutable bool depends_on_seed = false;
    };

    const GeneratorCommand& command_of(const TestCase& base_case) const;
    bool is_usable(const GeneratorCommand& command) const;
    // `variant` changes the generator's seed, and none of its arguments.
    std::optional<TestInput> random_input_from(const GeneratorCommand& command, std::uint64_t seed, std::size_t index,
                                               std::uint32_t variant, const ShouldCancel& cancel) const;
    bool records_choices(const TestCase& base_case) const;
    const std::vector<SizeEffect>& probe_size_effects(const GeneratorCommand& command) const;
    std::optional<std::string> run_generator(const TestCase& base_case, const Strings& arguments,
                                             const Content& request, Bytes max_output,
                                             const ShouldCancel& cancel) const;
    std::optional<TestInput> generate(const TestCase& base_case, std::uint32_t seed,
                                      const std::function<std::uint64_t(std::uint64_t)>& lower,
                                      const ShouldCancel& cancel = {}) const;
    std::optional<TestInput> generate_with_choices(const TestCase& base_case, const ChoiceRequest& request,
                                                   Bytes max_size, const ShouldCancel& cancel = {}) const;

    engine::Engine& engine_;
    const engine::PreparedProblem& prepared_;
    std::vector<bool> records_choices_;  // for each generator
    bool can_lower_arguments_;
    bool needs_randomness_;
    std::deque<GeneratorCommand> commands_;
    mutable std::mutex mutex_;  // guards last_error_
    mutable std::optional<std::string> last_error_;
};

// Whether a generator is written with generators/generator.hpp.
bool uses_generator_library(const Source& generator);

}  // namespace xorjudge::stress
