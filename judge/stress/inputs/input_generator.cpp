#include "stress/inputs/input_generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <random>
#include <set>

#include "stress/inputs/rng.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

constexpr Bytes max_random_input_size = kib(256);
constexpr Bytes max_generated_input_size{max_shrinkable_bytes};
constexpr std::uint64_t uncapped = UINT64_MAX;
constexpr std::uint64_t max_recorded_draws = 2'000'000;

// The command's words with another seed, and each number at the end of a word passed through `lower`.
Strings lowered_arguments(const GeneratorCall& generation, std::uint32_t seed,
                          const std::function<std::uint64_t(std::uint64_t)>& lower) {
    GeneratorCall changed = generation;
    changed.seed = seed;
    for (std::string& word : changed.arguments) {
        const std::size_t start = word.rfind('=') + 1;
        if (const auto value = parse_unsigned_token(std::string_view(word).substr(start)))
            word = word.substr(0, start) + std::to_string(lower(*value));
    }
    return changed.arguments_for(0);
}

}  // namespace

bool uses_generator_library(const Source& generator) {
    return std::ranges::any_of(generator.files, [](const File& file) {
        const std::string text = file.content.head(mib(1));
        return text.find("generators/") != std::string::npos && text.find("run_generator") != std::string::npos;
    });
}

InputGenerator::InputGenerator(engine::Engine& engine, const Problem& problem,
                               std::vector<toolchain::Program> generators, bool can_lower_arguments)
    : engine_(engine),
      problem_(problem),
      generators_(std::move(generators)),
      can_lower_arguments_(can_lower_arguments) {
    for (const Source& source : problem.generators) records_choices_.push_back(uses_generator_library(source));
    std::set<std::pair<std::size_t, Strings>> seen;
    for (const TestCase& test : problem.cases) {
        if (test.generator_call && seen.emplace(test.generator_call->generator, test.generator_call->arguments).second)
            commands_.emplace_back().base_case = &test;
    }
}

bool InputGenerator::records_choices(const TestCase& base_case) const {
    return base_case.generator_call && records_choices_[base_case.generator_call->generator];
}

std::string InputGenerator::generator_name(const TestCase& base_case) const {
    return problem_.generators[base_case.generator_call->generator].path.filename();
}

std::string InputGenerator::last_failure() const {
    const std::lock_guard lock(mutex_);
    return last_failure_;
}

std::optional<TestInput> InputGenerator::generate(const TestCase& base_case, Strings arguments,
                                                  const ChoiceRequest* choice_request, Bytes max_size,
                                                  const sandbox::ShouldCancel& should_cancel) const {
    const toolchain::Program& generator = generators_[base_case.generator_call->generator];
    if (choice_request != nullptr) arguments.insert(arguments.begin(), "--tape");
    const Bytes output =
        max_size + Bytes{choice_request != nullptr ? (choice_request->max_draws + 1024) * sizeof(std::uint64_t) : 0};
    const sandbox::Command command =
        generator.command(arguments, engine::tool_limits(std::chrono::seconds(5), mib(2048), output));
    const sandbox::Sandbox::Lease instance =
        engine_.tool_sandbox(generator, choice_request != nullptr ? Bytes{} : max_generated_input_size + mib(1));
    const sandbox::RunResult result = sandbox::run(
        *instance, command,
        choice_request != nullptr ? Content::from_string(encode_request(*choice_request)) : Content(), should_cancel);
    if (result.outcome.stopped) return std::nullopt;
    if (!result.outcome.exited_with(0)) {
        const std::lock_guard lock(mutex_);
        last_failure_ = fmt::format("the generator `{} {}` {}{}", generator_name(base_case), join(arguments, " "),
                                    sandbox::describe_outcome(result.outcome, command.limits),
                                    engine::stderr_suffix(generator.restore_filename(result.errors)));
        return std::nullopt;
    }
    TestInput test_input{
        (choice_request != nullptr ? result.output
                                   : instance->work_folder().find("testcase.in").value_or(result.output))
            .text(),
        &base_case};
    test_input.is_generated = true;
    if (choice_request != nullptr) test_input.choices = extract_choices(test_input.text);
    if ((choice_request != nullptr && !test_input.choices) || test_input.text.empty() ||
        test_input.text.size() > max_size.count)
        return std::nullopt;
    return test_input;
}

std::optional<TestInput> InputGenerator::generate(const TestCase& base_case, const ChoiceRequest& choice_request,
                                                  Bytes max_size, const sandbox::ShouldCancel& should_cancel) const {
    return generate(base_case, base_case.generator_call->arguments_for(0), &choice_request, max_size, should_cancel);
}

// Nothing says which arguments are sizes, so each is raised in turn to see.
const std::vector<InputGenerator::SizeEffect>& InputGenerator::probe_size_effects(const GeneratorCommand& entry) const {
    std::call_once(entry.probed, [&] {
        constexpr std::uint64_t low = 3;
        constexpr std::uint64_t high = 200;
        ChoiceRequest request{.choices = {std::vector(64, low)}, .is_random = true, .max_draws = 50'000};
        const auto base = generate(*entry.base_case, request, max_random_input_size);
        for (std::size_t i = 0;
             base && i < std::min(base->choices->argument_offsets.size(), request.choices.argument_offsets.size());
             ++i) {
            request.choices.argument_offsets[i] = high;
            const auto raised = base->choices->argument_offsets[i] < low
                                    ? base
                                    : generate(*entry.base_case, request, max_random_input_size);
            request.choices.argument_offsets[i] = low;
            const std::size_t tokens = raised ? count_tokens(raised->text) : SIZE_MAX;
            const bool grew = tokens > count_tokens(base->text) + 40 || raised->text.size() > base->text.size() + 600;
            entry.effects.push_back(tokens > 50 * high ? SizeEffect::superlinear
                                    : grew             ? SizeEffect::linear
                                                       : SizeEffect::none);
        }
    });
    return entry.effects;
}

std::optional<TestInput> InputGenerator::random_input(std::uint64_t seed, std::size_t index,
                                                      const sandbox::ShouldCancel& should_cancel) const {
    const GeneratorCommand& entry = commands_[index % commands_.size()];
    Rng rng(seed, index);
    // Most inputs stay small, since most bugs show on those, and each large one costs many small ones.
    const std::uint64_t size_bound = std::min<std::uint64_t>(3 + index / 24 + index * index / 200'000, 5000);
    const std::uint64_t small = 1 + rng.log_uniform(std::min<std::uint64_t>(size_bound, 24));
    const std::uint64_t size = rng.up_to(3) == 0 ? 1 + rng.log_uniform(size_bound) : small;
    if (!records_choices(*entry.base_case)) {
        const auto lower = [&](std::uint64_t value) {
            return !can_lower_arguments_ || rng.up_to(3) == 0 ? value : std::min(value, 1 + rng.up_to(size));
        };
        const auto generator_seed = static_cast<std::uint32_t>(rng.next() >> 33);
        return generate(*entry.base_case, lowered_arguments(*entry.base_case->generator_call, generator_seed, lower),
                        nullptr, max_generated_input_size, should_cancel);
    }
    constexpr std::array<std::uint64_t, 4> edge_percents{0, 10, 40, 80};
    ChoiceRequest request{
        .is_random = true, .salt = rng.next(), .edge_percent = edge_percents.at(rng.up_to(3)), .max_draws = 100'000};
    const std::vector<SizeEffect>& effects = probe_size_effects(entry);
    const std::uint64_t growing =
        rng.up_to(std::max<std::size_t>(effects.size(), 1) - 1);  // only one, as sizes may multiply
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const std::uint64_t argument_size = i == growing ? size : small;
        const std::uint64_t max_offset = effects[i] == SizeEffect::superlinear
                                             ? 2 * static_cast<std::uint64_t>(std::bit_width(argument_size))
                                             : argument_size;
        const std::uint64_t other = rng.up_to(2) > 0 ? uncapped : rng.log_uniform(63);
        request.choices.argument_offsets.push_back(effects[i] == SizeEffect::none ? other : rng.up_to(max_offset));
    }
    return generate(*entry.base_case, request, max_random_input_size, should_cancel);
}

std::optional<TestInput> InputGenerator::full_size_input(std::uint64_t seed, std::size_t index,
                                                         const sandbox::ShouldCancel& should_cancel) const {
    Rng rng(seed, index);
    const TestCase& base_case = *rng.pick(commands_).base_case;
    if (records_choices(base_case))
        return generate(
            base_case,
            {.is_random = true, .salt = rng.next(), .edge_percent = rng.up_to(2) * 45, .max_draws = max_recorded_draws},
            max_generated_input_size, should_cancel);
    const auto generator_seed = static_cast<std::uint32_t>(rng.next() >> 33);
    return generate(base_case, lowered_arguments(*base_case.generator_call, generator_seed, std::identity()), nullptr,
                    max_generated_input_size, should_cancel);
}

std::optional<TestInput> InputGenerator::input_of_size(const TestCase& base_case, std::uint64_t size) const {
    if (!base_case.generator_call) return std::nullopt;
    if (!records_choices(base_case)) {
        const auto lower = [&](std::uint64_t value) { return std::min(value, size); };
        return generate(base_case, lowered_arguments(*base_case.generator_call, base_case.generator_call->seed, lower),
                        nullptr, max_generated_input_size);
    }
    const auto entry = std::ranges::find_if(commands_, [&](const GeneratorCommand& other) {
        return other.base_case->generator_call->generator == base_case.generator_call->generator &&
               other.base_case->generator_call->arguments == base_case.generator_call->arguments;
    });
    ChoiceRequest request{.is_random = true, .max_draws = max_recorded_draws};
    for (const SizeEffect effect : probe_size_effects(*entry))
        request.choices.argument_offsets.push_back(effect == SizeEffect::none ? uncapped : size);
    return generate(base_case, request, max_generated_input_size);
}

TestInput InputGenerator::from_test_case(const TestCase& test) const {
    TestInput plain{test.input->text(), &test};
    if (!records_choices(test)) return plain;
    const auto recorded =
        generate(test, {.is_random = true, .max_draws = max_recorded_draws}, max_generated_input_size);
    return recorded && recorded->text == plain.text ? *recorded : plain;
}

std::optional<TestInput> InputGenerator::replay(const TestCase& base_case, const ChoiceSequence& choices) const {
    return generate(base_case, {.choices = choices, .max_draws = 2 * choices.draws.size() + 1000},
                    max_generated_input_size);
}

}  // namespace xorjudge::stress
