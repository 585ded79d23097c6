// Looks for weak test data. All findings are warnings, except for data that differs from the published data.
#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "authoring/verify/checks.hpp"
#include "base/serialize.hpp"
#include "engine/prepare/extra_tests.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_validator_probe_size = kib(256);

std::string list_first_few(const Strings& names) {
    if (names.size() <= 3) return join(names, ", ");
    return fmt::format("{}, {}, {} and {} more", names[0], names[1], names[2], names.size() - 3);
}

void probe_validators(Engine& engine, const PreparedProblem& prepared) {
    const std::vector<TestCase>& cases = prepared.problem.cases;
    // Subtracting 1 makes an empty input count as the largest.
    const TestCase& smallest =
        *std::ranges::min_element(cases, {}, [](const TestCase& test) { return test.input->size().count - 1; });
    // A validator that rejects the real input is not too weak.
    if (has_errors(prepared.problem.warnings) &&
        engine::check_test_input(engine, prepared, smallest, engine::InputKind::real))
        return;
    const std::string text = smallest.input->head(max_validator_probe_size);
    std::vector<std::pair<std::string, std::string>> probes{{"random bytes", "?nope! -0x7f nan \x01\xff {]\n"}};
    if (!text.empty() && smallest.input->size() <= max_validator_probe_size) {
        probes.insert(probes.end(),
                      {{"an empty file", ""},
                       {smallest.name + " with extra text after it", text + "\x01 extra\n"},
                       {smallest.name + " with a space at the end of each line", replace_all(text, "\n", " \n")},
                       {smallest.name + " with CR LF", replace_all(text, "\n", "\r\n")}});
    }
    Strings accepted;
    for (const auto& [what, input] : probes) {
        if (input == text) continue;
        const TestCase test = engine::derive_test(smallest, "malformed input", Content::from_string(input));
        if (!engine::validate_input(engine, prepared, test, engine::InputKind::malformed)) accepted.push_back(what);
    }
    if (!accepted.empty())
        throw_diagnostic(
            Severity::warning, {prepared.validators.front().path},
            "the validators accept malformed input: " + join(accepted, "; ") + "; make a validator stricter");
}

// A validator reports the bounds that an input reaches in lines such as `"n": min-value-hit max-value-hit`.
void check_bounds(Engine& engine, const PreparedProblem& prepared, const engine::BuiltValidator& validator) {
    std::map<std::string, std::set<std::string>> reached;
    for (const TestCase& test : prepared.problem.cases) {
        const engine::ValidationResult validation = engine::run_validator(
            engine, prepared.problem, validator.path, validator.program, test, engine::InputKind::real);
        // Preparing has reported it, and this test case may be the one that reaches a bound.
        if (validation.exceeded_limit) return;
        for (const std::string& line : split(validation.bounds, '\n')) {
            const std::size_t close = line.rfind("\":");
            if (!line.starts_with('"') || close == std::string::npos || close == 0) continue;
            const Strings hits = split_words(line.substr(close + 2));
            reached[line.substr(1, close - 1)].insert(hits.begin(), hits.end());
        }
    }
    Diagnostics found;
    for (const auto& [name, hits] : reached) {
        for (const auto& [hit, end] : {std::pair{"min-value-hit", "lower"}, {"max-value-hit", "upper"}}) {
            const std::string message = fmt::format("no test case reaches the {} bound of '{}'; add one", end, name);
            if (!hits.contains(hit) && found.size() < 20)
                found.push_back({Severity::warning, {validator.path}, message});
        }
    }
    if (!found.empty()) throw BadInput(std::move(found));
}

// A test case may also be in another group, and a secret test case may equal a sample.
void find_duplicates(Engine& engine, const Problem& problem) {
    std::map<std::string, const TestCase*> seen;
    const TestCase* first = nullptr;
    Strings pairs;
    for (const TestCase& test : problem.cases) {
        cache::CacheKey key("case", "");
        engine::add_test_input(key, engine.cache, test);
        key.with("", fmt::format("{} {} {} {}", is_sample(test), test.group,
                                 problem.is_scored ? fs::path(test.name).parent_path().string() : "",
                                 serialize(test.settings->checker_arguments)));
        if (!problem.answers_are_outputs) key.with("", engine.cache.digest(*test.answer));
        const auto [earlier, is_new] = seen.emplace(key.digest(), &test);
        if (is_new || (is_sample(test) && is_interactive(problem))) continue;
        if (pairs.empty()) first = &test;
        pairs.push_back(test.name + " repeats " + earlier->second->name);
    }
    if (first != nullptr)
        throw_diagnostic(Severity::warning, first->origin,
                         "there are duplicate test cases: " + list_first_few(pairs) + "; change or remove them");
}

void check_answers_differ(Engine& engine, const Problem& problem) {
    std::set<Digest> answers;
    for (const TestCase& test : problem.cases) answers.insert(engine.cache.digest(*test.answer));
    const TestCase& last = problem.cases.back();
    const bool checker_ignores_answers = problem.checker && last.answer->size().count == 0;
    if (!problem.answers_are_outputs || problem.cases.size() == 1 || answers.size() > 1 || checker_ignores_answers)
        return;
    const std::string answer = truncate_text(trimmed(last.answer->head({100})), 40);
    throw_diagnostic(
        Severity::warning, last.origin,
        "all answers are equal, so printing '" + answer + "' would pass; add a test case with another answer");
}

void compare_with_published(Engine& engine, const Problem& problem) {
    std::map<std::string, std::string> actual;
    for (const TestCase& test : problem.cases) {
        for (const auto& [extension, content] : {std::pair{".in", *test.input}, {".ans", *test.answer}}) {
            cache::CacheKey key("sha256", fmt::format("hash {}/{}{}", problem.id, test.name, extension));
            key.with("the file", engine.cache.digest(content));
            const auto compute = [&file = content] { return cache::CacheRecord{sha256_hex(file)}; };
            actual[test.name + extension] = engine.cache.find_or_make(key, compute).data;
        }
    }
    if (const auto files = describe_differences(problem.published_sha256, actual))
        throw BadInput({problem.folder / "hash.json"},
                       "the generated data differs from the published data in " + *files);
}

void check_determinism(Engine& engine, const PreparedProblem& prepared, std::size_t generator) {
    const Problem& problem = prepared.problem;
    bool is_first = true;
    for (const TestCase& test : problem.cases) {
        if (!test.generator_call || test.generator_call->generator != generator) continue;
        if (engine::is_nondeterministic(engine, problem, prepared.generators[generator], test, is_first))
            throw_diagnostic(
                Severity::warning, test.origin,
                fmt::format(
                    "{} is not deterministic: a second run gives a different {}; seed it only from its arguments",
                    problem.generators[generator].path.filename().string(), test.name));
        is_first = false;
    }
}

}  // namespace

void add_test_case_checks(Engine& engine, const PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    // If a validator cannot run here, the others may accept input that only it would reject.
    if (!prepared.validators.empty() && prepared.validators.size() == problem.validators.size())
        engine.jobs.add([&] { probe_validators(engine, prepared); });
    for (const engine::BuiltValidator& validator : prepared.validators)
        engine.jobs.add([&] { check_bounds(engine, prepared, validator); });
    engine.jobs.add([&] { find_duplicates(engine, problem); });
    engine.jobs.add([&] { check_answers_differ(engine, problem); });
    if (problem.published_sha256.empty()) {
        for (std::size_t i = 0; i < problem.generators.size(); ++i)
            engine.jobs.add([&, i] { check_determinism(engine, prepared, i); });
    } else {
        engine.jobs.add([&] { compare_with_published(engine, problem); });
    }
}

}  // namespace xorjudge::authoring
