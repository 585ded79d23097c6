// New inputs from a problem's generators. Each is one of the package's own commands with lower arguments, another seed
// and, where the generator uses the library, draws that lean towards edge values.
#pragma once

#include <deque>

#include "engine/prepare/preparation.hpp"
#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {

// Safe to use from many threads. Where a generator fails or prints too much, there is simply no specimen.
class InputGenerator {
public:
    // `generators` are the problem's, built. Without `lowers`, arguments stay as they are.
    InputGenerator(engine::Engine& engine, const Problem& problem, std::vector<toolchain::Program> generators,
                   bool can_lower_arguments);

    bool is_empty() const { return commands_.empty(); }
    // The same for the same seed and index. Sizes grow slowly with the index.
    std::optional<TestInput> random_input(std::uint64_t seed, std::size_t index,
                                          const sandbox::ShouldCancel& should_cancel = {}) const;
    // Likewise, but as large as the package's own case.
    std::optional<TestInput> full_size_input(std::uint64_t seed, std::size_t index,
                                             const sandbox::ShouldCancel& should_cancel) const;
    // From the command of `like`, with its sizes at most `size`.
    std::optional<TestInput> input_of_size(const TestCase& base_case, std::uint64_t size) const;
    // One of the package's cases, with its recording if it can have one.
    TestInput from_test_case(const TestCase& test) const;
    std::optional<TestInput> replay(const TestCase& base_case, const ChoiceSequence& choices) const;

    std::string generator_name(const TestCase& base_case) const;
    // How a generator last failed, if one has.
    std::string last_failure() const;

private:
    // What raising an argument does to the input's size.
    enum class SizeEffect { none, linear, superlinear };
    struct GeneratorCommand {
        const TestCase* base_case = nullptr;
        mutable std::once_flag probed;
        mutable std::vector<SizeEffect> effects;
    };

    bool records_choices(const TestCase& base_case) const;
    const std::vector<SizeEffect>& probe_size_effects(const GeneratorCommand& entry) const;
    std::optional<TestInput> generate(const TestCase& base_case, Strings arguments, const ChoiceRequest* choice_request,
                                      Bytes max_size, const sandbox::ShouldCancel& should_cancel = {}) const;
    std::optional<TestInput> generate(const TestCase& base_case, const ChoiceRequest& choice_request, Bytes max_size,
                                      const sandbox::ShouldCancel& should_cancel = {}) const;

    engine::Engine& engine_;
    const Problem& problem_;
    std::vector<toolchain::Program> generators_;
    std::vector<bool> records_choices_;
    bool can_lower_arguments_;
    std::deque<GeneratorCommand> commands_;
    mutable std::mutex mutex_;
    mutable std::string last_failure_;
};

// Whether a generator is written with generators/generator.hpp.
bool uses_generator_library(const Source& generator);

}  // namespace xorjudge::stress
