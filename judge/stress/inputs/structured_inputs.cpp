#include "stress/inputs/structured_inputs.hpp"

#include <algorithm>

#include "stress/inputs/tokens.hpp"
#include "stress/inputs/value_lists.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::uint64_t max_medium_size = 3000;
constexpr std::uint64_t max_halvings = 6;  // of that size
constexpr Bytes max_medium_input = kib(64);
constexpr std::size_t max_large_candidates = 6;

// Collisions are left out, because they only cost time, and a medium input is too short for that to show.
constexpr std::array medium_shapes{ValueShape::fixed_bits, ValueShape::clusters, ValueShape::fixed_bits,
                                   ValueShape::small_span};

std::vector<const TestCase*> test_cases_up_to(const Problem& problem, Bytes max_size) {
    std::vector<const TestCase*> tests;
    for (const TestCase& test : problem.cases) {
        if (test.input && test.input->size() <= max_size) tests.push_back(&test);
    }
    return tests;
}

std::optional<StructuredInput> with_shape(const TestInput& base, ValueShape shape, Rng& rng) {
    std::optional<std::string> text = reshape_values(base.text, shape, rng);
    if (!text) return std::nullopt;
    return StructuredInput{.input = {std::move(*text), base.base_case}, .shape = shape};
}

}  // namespace

std::optional<TestInput> StructuredInputs::medium_base(Rng& rng) const {
    // Most test cases have only short lists or narrow values, and the largest ones seldom do.
    const bool starts_from_large = rng.up_to(1) == 0 && !large_bases().empty();
    const TestCase& test = starts_from_large ? *rng.pick(large_bases()) : rng.pick(problem_.cases);
    if (test.input && test.input->size() <= max_medium_input) return TestInput{test.input->text(), &test};
    if (!test.generator_call) return std::nullopt;
    const std::uint64_t size = max_medium_size >> rng.up_to(max_halvings);
    auto input = generator_.input_of_size(test, size);
    return input && input->text.size() <= max_medium_input.count ? input : std::nullopt;
}

// Of the largest test cases, those whose longest list is about the longest.
const std::vector<const TestCase*>& StructuredInputs::large_bases() const {
    std::call_once(found_large_bases_, [&] {
        std::vector<const TestCase*> tests = test_cases_up_to(problem_, Bytes{max_shrinkable_bytes});
        std::ranges::stable_sort(tests, std::greater(), [](const TestCase* test) { return test->input->size(); });
        tests.resize(std::min(tests.size(), max_large_candidates));
        std::vector<std::size_t> lengths(tests.size());
        for (std::size_t i = 0; i < tests.size(); ++i) lengths[i] = longest_value_list(tests[i]->input->text());
        for (std::size_t i = 0; i < tests.size(); ++i) {
            if (2 * lengths[i] > std::ranges::max(lengths)) large_bases_.push_back(tests[i]);
        }
    });
    return large_bases_;
}

std::optional<StructuredInput> StructuredInputs::medium_input(std::uint64_t seed, std::size_t index) const {
    Rng rng(~seed, index);
    const std::optional<TestInput> base = medium_base(rng);
    return base ? with_shape(*base, rng.pick(medium_shapes), rng) : std::nullopt;
}

std::optional<StructuredInput> StructuredInputs::large_input(std::uint64_t seed, std::size_t index) const {
    const std::vector<const TestCase*>& bases = large_bases();
    if (bases.empty()) return std::nullopt;
    Rng rng(~seed, index);
    const TestCase* base = bases[index / all_value_shapes.size() % bases.size()];
    return with_shape({base->input->text(), base}, all_value_shapes[index % all_value_shapes.size()], rng);
}

}  // namespace xorjudge::stress
