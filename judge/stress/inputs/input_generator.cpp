#include "stress/inputs/input_generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <random>
#include <set>

#include "stress/inputs/rng.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_fresh_input = kib(256);
constexpr Bytes largest_input{largest_shrunk_input};
constexpr std::uint64_t uncapped = UINT64_MAX;
constexpr std::uint64_t most_recorded_draws = 2'000'000;

// The command's words with another seed, and each number at the end of a word passed through `lower`.
Words lowered_arguments(const Generation& generation, std::uint32_t seed,
                        const std::function<std::uint64_t(std::uint64_t)>& lower) {
    Generation changed = generation;
    changed.seed = seed;
    for (std::string& word : changed.arguments) {
        const std::size_t start = word.rfind('=') + 1;
        if (const auto value = count_in(std::string_view(word).substr(start)))
            word = word.substr(0, start) + std::to_string(lower(*value));
    }
    return changed.arguments_for(0);
}

}  // namespace

bool uses_library(const Source& generator) {
    return std::ranges::any_of(generator.files, [](const File& file) {
        const std::string text = file.content.head(mib(1));
        return text.find("generators/") != std::string::npos && text.find("run_generator") != std::string::npos;
    });
}

Supply::Supply(Engine& engine, const Problem& problem, std::vector<Program> generators, bool lowers)
    : engine_(engine), problem_(problem), generators_(std::move(generators)), lowers_(lowers) {
    for (const Source& source : problem.generators) taped_.push_back(uses_library(source));
    std::set<std::pair<std::size_t, Words>> seen;
    for (const Case& test : problem.cases) {
        if (test.generation && seen.emplace(test.generation->generator, test.generation->arguments).second)
            rules_.emplace_back().like = &test;
    }
}

bool Supply::is_taped(const Case& like) const {
    return like.generation && taped_[like.generation->generator];
}

std::string Supply::generator_name(const Case& like) const {
    return problem_.generators[like.generation->generator].path.filename();
}

std::string Supply::last_failure() const {
    const std::lock_guard lock(mutex_);
    return last_failure_;
}

std::optional<Specimen> Supply::generate(const Case& like, Words arguments, const TapeRequest* tape, Bytes most,
                                         const Abandon& abandon) const {
    const Program& generator = generators_[like.generation->generator];
    if (tape != nullptr) arguments.insert(arguments.begin(), "--tape");
    const Bytes output = most + Bytes{tape != nullptr ? (tape->most_draws + 1024) * sizeof(std::uint64_t) : 0};
    const Command command = generator.command(arguments, tool_limits(std::chrono::seconds(5), mib(2048), output));
    const Sandbox::Lease cell = engine_.tool_cell(generator, tape != nullptr ? Bytes{} : largest_input + mib(1));
    const RunResult result = run(*cell, command, tape != nullptr ? Content::of(encode(*tape)) : Content(), abandon);
    if (result.outcome.stopped) return std::nullopt;
    if (!result.outcome.exited_with(0)) {
        const std::lock_guard lock(mutex_);
        last_failure_ =
            fmt::format("the generator `{} {}` {}{}", generator_name(like), join(arguments, " "),
                        describe(result.outcome, command.limits), last_words(generator.under_own_name(result.errors)));
        return std::nullopt;
    }
    Specimen specimen{
        (tape != nullptr ? result.output : cell->box().find("testcase.in").value_or(result.output)).text(), &like};
    specimen.is_generated = true;
    if (tape != nullptr) specimen.recording = take_recording(specimen.input);
    if ((tape != nullptr && !specimen.recording) || specimen.input.empty() || specimen.input.size() > most.count)
        return std::nullopt;
    return specimen;
}

std::optional<Specimen> Supply::generate(const Case& like, const TapeRequest& tape, Bytes most,
                                         const Abandon& abandon) const {
    return generate(like, like.generation->arguments_for(0), &tape, most, abandon);
}

// Nothing says which arguments are sizes, so each is raised in turn to see.
const std::vector<Supply::Effect>& Supply::effects_of(const Rule& rule) const {
    std::call_once(rule.probed, [&] {
        constexpr std::uint64_t low = 3;
        constexpr std::uint64_t high = 200;
        TapeRequest request{.recording = {std::vector(64, low)}, .fresh = true, .most_draws = 50'000};
        const auto base = generate(*rule.like, request, largest_fresh_input);
        for (std::size_t i = 0; base && i < std::min(base->recording->ranks.size(), request.recording.ranks.size());
             ++i) {
            request.recording.ranks[i] = high;
            const auto raised =
                base->recording->ranks[i] < low ? base : generate(*rule.like, request, largest_fresh_input);
            request.recording.ranks[i] = low;
            const std::size_t tokens = raised ? count_tokens(raised->input) : SIZE_MAX;
            const bool grew =
                tokens > count_tokens(base->input) + 40 || raised->input.size() > base->input.size() + 600;
            rule.effects.push_back(tokens > 50 * high ? Effect::steep : grew ? Effect::linear : Effect::none);
        }
    });
    return rule.effects;
}

std::optional<Specimen> Supply::fresh(std::uint64_t seed, std::size_t index, const Abandon& abandon) const {
    const Rule& rule = rules_[index % rules_.size()];
    Dice dice(seed, index);
    // Most inputs stay small, since most bugs show on those, and each large one costs many small ones.
    const std::uint64_t reach = std::min<std::uint64_t>(3 + index / 24 + index * index / 200'000, 5000);
    const std::uint64_t small = 1 + dice.any_magnitude(std::min<std::uint64_t>(reach, 24));
    const std::uint64_t size = dice.up_to(3) == 0 ? 1 + dice.any_magnitude(reach) : small;
    if (!is_taped(*rule.like)) {
        const auto lower = [&](std::uint64_t value) {
            return !lowers_ || dice.up_to(3) == 0 ? value : std::min(value, 1 + dice.up_to(size));
        };
        const auto own_seed = static_cast<std::uint32_t>(dice.any() >> 33);
        return generate(*rule.like, lowered_arguments(*rule.like->generation, own_seed, lower), nullptr, largest_input,
                        abandon);
    }
    constexpr std::array<std::uint64_t, 4> edge_percents{0, 10, 40, 80};
    TapeRequest request{
        .fresh = true, .salt = dice.any(), .edge_percent = edge_percents.at(dice.up_to(3)), .most_draws = 100'000};
    const std::vector<Effect>& effects = effects_of(rule);
    const std::uint64_t growing =
        dice.up_to(std::max<std::size_t>(effects.size(), 1) - 1);  // only one, as sizes may multiply
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const std::uint64_t own = i == growing ? size : small;
        const std::uint64_t most =
            effects[i] == Effect::steep ? 2 * static_cast<std::uint64_t>(std::bit_width(own)) : own;
        const std::uint64_t other = dice.up_to(2) > 0 ? uncapped : dice.any_magnitude(63);
        request.recording.ranks.push_back(effects[i] == Effect::none ? other : dice.up_to(most));
    }
    return generate(*rule.like, request, largest_fresh_input, abandon);
}

std::optional<Specimen> Supply::full_size(std::uint64_t seed, std::size_t index, const Abandon& abandon) const {
    Dice dice(seed, index);
    const Case& like = *dice.pick(rules_).like;
    if (is_taped(like))
        return generate(
            like,
            {.fresh = true, .salt = dice.any(), .edge_percent = dice.up_to(2) * 45, .most_draws = most_recorded_draws},
            largest_input, abandon);
    const auto own_seed = static_cast<std::uint32_t>(dice.any() >> 33);
    return generate(like, lowered_arguments(*like.generation, own_seed, std::identity()), nullptr, largest_input,
                    abandon);
}

std::optional<Specimen> Supply::of_size(const Case& like, std::uint64_t size) const {
    if (!like.generation) return std::nullopt;
    if (!is_taped(like)) {
        const auto lower = [&](std::uint64_t value) { return std::min(value, size); };
        return generate(like, lowered_arguments(*like.generation, like.generation->seed, lower), nullptr,
                        largest_input);
    }
    const auto rule = std::ranges::find_if(rules_, [&](const Rule& other) {
        return other.like->generation->generator == like.generation->generator &&
               other.like->generation->arguments == like.generation->arguments;
    });
    TapeRequest request{.fresh = true, .most_draws = most_recorded_draws};
    for (const Effect effect : effects_of(*rule))
        request.recording.ranks.push_back(effect == Effect::none ? uncapped : size);
    return generate(like, request, largest_input);
}

Specimen Supply::specimen_of(const Case& test) const {
    Specimen plain{test.input->text(), &test};
    if (!is_taped(test)) return plain;
    const auto recorded = generate(test, {.fresh = true, .most_draws = most_recorded_draws}, largest_input);
    return recorded && recorded->input == plain.input ? *recorded : plain;
}

std::optional<Specimen> Supply::replay(const Case& like, const Recording& recording) const {
    return generate(like, {.recording = recording, .most_draws = 2 * recording.draws.size() + 1000}, largest_input);
}

}  // namespace xorjudge
