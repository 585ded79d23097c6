// Makes inputs with structured values (value_shapes.hpp), by replacing the values of generated inputs and of test
// cases.
#pragma once

#include "stress/inputs/input_generator.hpp"
#include "stress/inputs/value_shapes.hpp"

namespace xorjudge::stress {

struct StructuredInput {
    TestInput input;  // a validator must check it
    ValueShape shape = ValueShape::fixed_bits;
};

// A source of structured inputs. The problem and the generator must outlive it. Many threads may use it at once.
// Its inputs derive from the problem's test cases, so a search that must keep those secret cannot use it.
class StructuredInputs {
public:
    StructuredInputs(const Problem& problem, const InputGenerator& generator)
        : problem_(problem), generator_(generator) {}

    // Has up to a few thousand values, since a heuristic is often right on a few dozen. The same seed and index always
    // give the same input. Returns nothing if the input that it starts from has no suitable list.
    std::optional<StructuredInput> medium_input(std::uint64_t seed, std::size_t index) const;
    // The same, but as large as the problem's largest test cases. Consecutive indices go through all shapes.
    std::optional<StructuredInput> large_input(std::uint64_t seed, std::size_t index) const;

private:
    std::optional<TestInput> medium_base(Rng& rng) const;
    const std::vector<const TestCase*>& large_bases() const;

    const Problem& problem_;
    const InputGenerator& generator_;
    mutable std::once_flag found_large_bases_;
    mutable std::vector<const TestCase*> large_bases_;
};

}  // namespace xorjudge::stress
