#include "stress/inputs/public_problem.hpp"

#include <algorithm>

#include "stress/inputs/input_generator.hpp"

namespace xorjudge::stress {
namespace {

bool is_public(const Problem& problem, const TestCase& test) {
    return is_sample(test) && gives_full_feedback(test) && test.overrides.empty() && !is_interactive(problem);
}

// Such a generator takes its seed from all of its arguments.
bool uses_testlib(const Source& generator) {
    return std::ranges::any_of(
        generator.files, [](const File& file) { return has_substring(file.content.head(mib(1)), "registerGen"); });
}

// The command's arguments, with `{seed}` in the place of its seed. Nothing if it is not known where the seed is: with
// the same seed and a lower size, a generator would print the start of a secret test case.
std::optional<Strings> with_new_seed(const Problem& problem, const GeneratorCall& call) {
    Strings arguments = call.arguments;
    for (std::string& word : arguments) {
        if (word.starts_with("seed=") || word.starts_with("--seed=")) word = split(word, '=').front() + "={seed}";
    }
    if (has_substring(join(arguments, " "), "{seed}")) return arguments;
    const Source& generator = problem.generators[call.generator];
    if (uses_generator_library(generator)) {
        arguments.emplace_back("seed={seed}");
    } else if (uses_testlib(generator)) {
        arguments.emplace_back("{seed}");
    } else {
        return std::nullopt;
    }
    return arguments;
}

// Whether the generator or the submission gets more of the test case than the command and the input.
bool has_other_secrets(const Problem& problem, const TestCase& test) {
    const GeneratorCall& call = *test.generator_call;
    const auto has_same_arguments = [&](const TestCase& other) {
        return is_public(problem, other) && other.settings->arguments == test.settings->arguments;
    };
    if (!test.settings->arguments.empty() && std::ranges::none_of(problem.cases, has_same_arguments)) return true;
    return !test.files.empty() || !call.files.empty() || call.standard_input.size().count > 0;
}

std::uint32_t unused_seed(const Problem& problem) {
    std::set<std::uint32_t> used;
    for (const TestCase& test : problem.cases) {
        if (!test.generator_call) continue;
        for (int attempt = 0; attempt < test.generator_call->attempts; ++attempt)
            used.insert((test.generator_call->seed + static_cast<std::uint32_t>(attempt)) % (1U << 31));
    }
    std::uint32_t seed = 1'000'003;
    while (used.contains(seed)) ++seed;
    return seed;
}

// A checker may need an answer file that no solution can write, and a new input has none.
bool needs_prepared_answers(const Problem& problem) {
    if (problem.answers_are_outputs || (is_communication(problem) && !interactor_writes_output(problem))) return false;
    return std::ranges::any_of(problem.cases, [](const TestCase& test) { return test.answer->size().count > 0; });
}

std::vector<TestCase> generator_commands(const Problem& problem) {
    std::vector<TestCase> commands;
    if (needs_prepared_answers(problem)) return commands;
    const std::uint32_t seed = unused_seed(problem);
    std::set<std::pair<std::size_t, Strings>> seen;
    for (const TestCase& test : problem.cases) {
        if (!test.generator_call || has_other_secrets(problem, test)) continue;
        const std::size_t generator = test.generator_call->generator;
        const auto arguments = with_new_seed(problem, *test.generator_call);
        if (!arguments || !seen.emplace(generator, *arguments).second) continue;
        TestSettings settings = *test.settings;
        settings.hint.clear();
        settings.description.clear();
        commands.push_back(
            {.name = "new input " + std::to_string(commands.size() + 1),
             .group = test.group,
             .other_groups = test.other_groups,
             .settings = std::make_shared<TestSettings>(std::move(settings)),
             .points = test.points,
             .generator_call = GeneratorCall{.generator = generator, .arguments = *arguments, .seed = seed},
             .input = Content(),
             .answer = Content()});
    }
    return commands;
}

}  // namespace

PublicProblem without_secrets(cache::Cache& cache, const Problem& problem) {
    PublicProblem known{.problem = problem};
    std::vector<TestCase> cases;
    for (const TestCase& test : problem.cases) {
        if (!is_public(problem, test)) {
            known.secret_inputs.insert(cache.digest(*test.input));
            continue;
        }
        cases.push_back(test);
        cases.back().generator_call.reset();
    }
    for (const TestCase& sample : cases) known.secret_inputs.erase(cache.digest(*sample.input));
    std::ranges::move(generator_commands(problem), std::back_inserter(cases));
    known.problem.cases = std::move(cases);
    known.problem.invalid_inputs = known.problem.invalid_outputs = known.problem.valid_outputs = {};
    known.problem.statement_samples.clear();
    known.problem.published_sha256.clear();
    return known;
}

}  // namespace xorjudge::stress
