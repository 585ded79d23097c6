#include "stress/inputs/input_generator.hpp"

#include <fmt/core.h>

#include "stress/inputs/rng.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

constexpr Bytes max_random_input_size = kib(256);
constexpr Bytes max_input_size{max_shrinkable_bytes};
constexpr std::uint64_t uncapped = UINT64_MAX;
constexpr std::uint64_t max_recorded_draws = 2'000'000;

// A seed that fits in an int, since many generators read it with atoi().
std::uint32_t generator_seed(Rng& rng) {
    return static_cast<std::uint32_t>(rng.next() >> 33);
}

}  // namespace

bool uses_generator_library(const Source& generator) {
    return std::ranges::any_of(generator.files, [](const File& file) {
        const std::string text = file.content.head(mib(1));
        return has_substring(text, "generators/") && has_substring(text, "run_generator");
    });
}

InputGenerator::InputGenerator(engine::Engine& engine, const engine::PreparedProblem& prepared,
                               bool can_lower_arguments, bool needs_randomness)
    : engine_(engine),
      prepared_(prepared),
      can_lower_arguments_(can_lower_arguments),
      needs_randomness_(needs_randomness) {
    for (const Source& source : prepared.problem.generators) records_choices_.push_back(uses_generator_library(source));
    std::set<std::pair<std::size_t, Strings>> seen;
    for (const TestCase& test : prepared.problem.cases) {
        if (test.generator_call && seen.emplace(test.generator_call->generator, test.generator_call->arguments).second)
            commands_.emplace_back().base_case = &test;
    }
}

bool InputGenerator::records_choices(const TestCase& base_case) const {
    return base_case.generator_call && records_choices_[base_case.generator_call->generator];
}

std::string InputGenerator::generator_name(const TestCase& base_case) const {
    return prepared_.problem.generators[base_case.generator_call->generator].path.filename();
}

std::optional<std::string> InputGenerator::last_error() const {
    const std::lock_guard lock(mutex_);
    return last_error_;
}

// A generator that gets a request prints to standard output. Any other may write the file testcase.in instead.
std::optional<std::string> InputGenerator::run_generator(const TestCase& base_case, const Strings& arguments,
                                                         const Content& request, Bytes max_output,
                                                         const ShouldCancel& cancel) const {
    const toolchain::Program& generator = prepared_.generators[base_case.generator_call->generator];
    const auto limits = sandbox::tool_limits(std::chrono::seconds(5), mib(2048), max_output);
    const sandbox::Command command = generator.command(arguments, limits);
    const bool may_write_file = request.size().count == 0;
    const auto instance = engine_.tool_sandbox(generator, may_write_file ? max_input_size + mib(1) : Bytes{});
    const sandbox::RunResult result = sandbox::run(*instance, command, request, cancel);
    if (result.outcome.stopped) return std::nullopt;
    if (!result.outcome.exited_with(0)) {
        const std::lock_guard lock(mutex_);
        last_error_ = fmt::format("the generator `{} {}` {}", generator_name(base_case), join(arguments, " "),
                                  engine::describe_failure(generator, command, result));
        return std::nullopt;
    }
    const auto file = may_write_file ? instance->work_folder().find("testcase.in") : std::nullopt;
    return file.value_or(result.output).text();
}

// Runs the command with another seed. Each argument of the form `123` or `name=123` is passed through `lower`.
std::optional<TestInput> InputGenerator::generate(const TestCase& base_case, std::uint32_t seed,
                                                  const std::function<std::uint64_t(std::uint64_t)>& lower,
                                                  const ShouldCancel& cancel) const {
    GeneratorCall call = *base_case.generator_call;
    call.seed = seed;
    for (std::string& word : call.arguments) {
        const std::size_t start = word.rfind('=') + 1;
        if (const auto value = parse_unsigned_token(std::string_view(word).substr(start)))
            word = word.substr(0, start) + std::to_string(lower(*value));
    }
    auto text = run_generator(base_case, call.arguments_for(0), Content(), max_input_size, cancel);
    if (!text || text->empty() || text->size() > max_input_size.count) return std::nullopt;
    return TestInput{.text = std::move(*text), .base_case = &base_case, .is_generated = true};
}

std::optional<TestInput> InputGenerator::generate_with_choices(const TestCase& base_case, const ChoiceRequest& request,
                                                               Bytes max_size, const ShouldCancel& cancel) const {
    Strings arguments = base_case.generator_call->arguments_for(0);
    arguments.insert(arguments.begin(), "--tape");
    const Bytes max_output = max_size + Bytes{(request.max_draws + 1024) * sizeof(std::uint64_t)};
    auto text = run_generator(base_case, arguments, Content::from_string(encode_request(request)), max_output, cancel);
    auto choices = text ? extract_choices(*text) : std::nullopt;
    if (!choices || text->empty() || text->size() > max_size.count) return std::nullopt;
    return TestInput{std::move(*text), &base_case, std::move(choices), true};
}

// The package does not say which arguments are sizes, so this raises each in turn and measures the input.
const std::vector<InputGenerator::SizeEffect>& InputGenerator::probe_size_effects(
    const GeneratorCommand& command) const {
    std::call_once(command.probed, [&] {
        constexpr std::uint64_t low = 3;
        constexpr std::uint64_t high = 200;
        ChoiceRequest request{.choices = {std::vector(64, low)}, .is_random = true, .max_draws = 50'000};
        std::vector<std::uint64_t>& caps = request.choices.argument_offsets;
        const auto probe = [&] { return generate_with_choices(*command.base_case, request, max_random_input_size); };
        const auto base = probe();
        for (std::size_t i = 0; base && i < std::min(base->choices->argument_offsets.size(), caps.size()); ++i) {
            caps[i] = high;
            const auto raised = base->choices->argument_offsets[i] < low ? base : probe();
            caps[i] = low;
            const std::size_t tokens = raised ? count_tokens(raised->text) : SIZE_MAX;
            const bool grew = tokens > count_tokens(base->text) + 40 || raised->text.size() > base->text.size() + 600;
            const SizeEffect effect = grew ? SizeEffect::linear : SizeEffect::none;
            command.effects.push_back(tokens > 50 * high ? SizeEffect::superlinear : effect);
        }
    });
    return command.effects;
}

const InputGenerator::GeneratorCommand& InputGenerator::command_of(const TestCase& base_case) const {
    const GeneratorCall& call = base_case.generator_call.value();
    return *std::ranges::find_if(commands_, [&](const GeneratorCommand& other) {
        const GeneratorCall& other_call = *other.base_case->generator_call;
        return other_call.generator == call.generator && other_call.arguments == call.arguments;
    });
}

bool InputGenerator::is_usable(const GeneratorCommand& command) const {
    if (!needs_randomness_) return true;
    std::call_once(command.compared_seeds, [&] {
        constexpr std::size_t first_index = 200;  // where inputs have about ten values
        constexpr std::size_t attempts = 8;
        for (std::size_t index = first_index; index < first_index + attempts && !command.depends_on_seed; ++index) {
            const auto one = random_input_from(command, 0, index, 0, {});
            const auto other = one ? random_input_from(command, 0, index, 1, {}) : std::nullopt;
            command.depends_on_seed = other && other->text != one->text;
        }
    });
    return command.depends_on_seed;
}

std::optional<TestInput> InputGenerator::random_input(std::uint64_t seed, std::size_t index,
                                                      const ShouldCancel& cancel) const {
    XORJUDGE_ASSERT(!is_empty());
    const GeneratorCommand& command = commands_[index % commands_.size()];
    return is_usable(command) ? random_input_from(command, seed, index, 0, cancel) : std::nullopt;
}

std::optional<TestInput> InputGenerator::random_input_from(const GeneratorCommand& command, std::uint64_t seed,
                                                           std::size_t index, std::uint32_t variant,
                                                           const ShouldCancel& cancel) const {
    Rng rng(seed, index);
    // Most inputs stay small, because most bugs show on small inputs, and a large one takes as long as many small ones.
    const std::uint64_t size_bound = std::min<std::uint64_t>(3 + index / 24 + index * index / 200'000, 5000);
    const std::uint64_t small = 1 + rng.log_uniform(std::min<std::uint64_t>(size_bound, 24));
    const std::uint64_t size = rng.up_to(3) == 0 ? 1 + rng.log_uniform(size_bound) : small;
    if (!records_choices(*command.base_case)) {
        const auto lower = [&](std::uint64_t value) {
            return !can_lower_arguments_ || rng.up_to(3) == 0 ? value : std::min(value, 1 + rng.up_to(size));
        };
        return generate(*command.base_case, generator_seed(rng) ^ variant, lower, cancel);
    }
    constexpr std::array<std::uint64_t, 4> edge_percents{0, 10, 40, 80};
    ChoiceRequest request{
        .is_random = true, .salt = rng.next() ^ variant, .edge_percent = rng.pick(edge_percents), .max_draws = 100'000};
    const std::vector<SizeEffect>& effects = probe_size_effects(command);
    // Only one argument may be large, because the sizes may multiply.
    const std::uint64_t large_argument = rng.up_to(std::max<std::size_t>(effects.size(), 1) - 1);
    for (std::size_t i = 0; i < effects.size(); ++i) {
        std::uint64_t max_offset = i == large_argument ? size : small;
        if (effects[i] == SizeEffect::superlinear)
            max_offset = 2 * static_cast<std::uint64_t>(std::bit_width(max_offset));
        const std::uint64_t value_cap = rng.up_to(2) > 0 ? uncapped : rng.log_uniform(63);
        request.choices.argument_offsets.push_back(effects[i] == SizeEffect::none ? value_cap : rng.up_to(max_offset));
    }
    return generate_with_choices(*command.base_case, request, max_random_input_size, cancel);
}

std::optional<TestInput> InputGenerator::full_size_input(std::uint64_t seed, std::size_t index,
                                                         const ShouldCancel& cancel) const {
    XORJUDGE_ASSERT(!is_empty());
    Rng rng(seed, index);
    const TestCase& base_case = *rng.pick(commands_).base_case;
    if (!records_choices(base_case)) return generate(base_case, generator_seed(rng), std::identity(), cancel);
    const ChoiceRequest request{
        .is_random = true, .salt = rng.next(), .edge_percent = rng.up_to(2) * 45, .max_draws = max_recorded_draws};
    return generate_with_choices(base_case, request, max_input_size, cancel);
}

std::optional<TestInput> InputGenerator::input_of_size(const TestCase& base_case, std::uint64_t size) const {
    XORJUDGE_ASSERT(base_case.generator_call.has_value());
    const GeneratorCall& call = *base_case.generator_call;
    const GeneratorCommand& command = command_of(base_case);
    if (!is_usable(command)) return std::nullopt;
    if (!records_choices(base_case))
        return generate(base_case, call.seed, [&](std::uint64_t value) { return std::min(value, size); });
    ChoiceRequest request{.is_random = true, .max_draws = max_recorded_draws};
    for (const SizeEffect effect : probe_size_effects(command))
        request.choices.argument_offsets.push_back(effect == SizeEffect::none ? uncapped : size);
    return generate_with_choices(base_case, request, max_input_size);
}

TestInput InputGenerator::from_test_case(const TestCase& test) const {
    TestInput plain{test.input->text(), &test};
    if (!records_choices(test)) return plain;
    const ChoiceRequest request{.is_random = true, .max_draws = max_recorded_draws};
    const auto recorded = generate_with_choices(test, request, max_input_size);
    return recorded && recorded->text == plain.text ? *recorded : plain;
}

std::optional<TestInput> InputGenerator::replay(const TestCase& base_case, const ChoiceSequence& choices) const {
    const ChoiceRequest request{.choices = choices, .max_draws = 2 * choices.draws.size() + 1000};
    return generate_with_choices(base_case, request, max_input_size);
}

}  // namespace xorjudge::stress
