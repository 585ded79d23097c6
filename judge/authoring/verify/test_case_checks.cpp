#include "authoring/verify/test_case_checks.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "base/serialize.hpp"
#include "engine/prepare/extra_tests.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_validator_probe_size = kib(256);

void throw_warnings(const Position& position, const Strings& messages) {
    Diagnostics found;
    for (const std::string& message : messages) found.push_back({Severity::warning, position, message});
    if (!found.empty()) throw BadInput(std::move(found));
}

std::string list_first_few(const Strings& names) {
    const Strings first(names.begin(), names.begin() + std::min<std::ptrdiff_t>(std::ssize(names), 3));
    return join(first, ", ") +
           (names.size() > first.size() ? fmt::format(" and {} more", names.size() - first.size()) : "");
}

void probe_validators(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    const std::vector<TestCase>& cases = prepared.problem.cases;
    const TestCase& smallest =
        *std::ranges::min_element(cases, {}, [](const TestCase& test) { return test.input->size().count - 1; });
    const std::string text = smallest.input->head(max_validator_probe_size);
    std::vector<std::pair<std::string, std::string>> probes{{"random bytes", "?junk! -0x7f nan \x01\xff {]\n"}};
    if (!text.empty() && smallest.input->size() <= max_validator_probe_size) {
        probes.insert(probes.end(),
                      {{"an empty file", ""},
                       {smallest.name + " with junk after it", text + "\x01 junk\n"},
                       {smallest.name + " with a space at the end of each line", replace_all(text, "\n", " \n")},
                       {smallest.name + " with CR LF", replace_all(text, "\n", "\r\n")}});
    }
    Strings accepted;
    for (const auto& [what, input] : probes) {
        if (input != text && !engine::validate_input(engine, prepared,
                                                     engine::derive_test(smallest, "junk", Content::from_string(input)),
                                                     engine::InputKind::malformed))
            accepted.push_back(what);
    }
    if (!accepted.empty())
        throw_warnings({prepared.validators.front().path},
                       {fmt::format("the validators accept junk: {}; make one stricter", join(accepted, "; "))});
}

void check_bounds(engine::Engine& engine, const engine::PreparedProblem& prepared,
                  const engine::BuiltValidator& validator) {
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
    Strings messages;
    for (const auto& [name, hits] : reached) {
        for (const auto& [hit, end] : {std::pair{"min-value-hit", "lower"}, {"max-value-hit", "upper"}}) {
            if (!hits.contains(hit) && messages.size() < 20)
                messages.push_back(fmt::format("no case reaches the {} bound of '{}'; add one", end, name));
        }
    }
    throw_warnings({validator.path}, messages);
}

// A group may repeat another's case, and secret data may repeat a sample.
void find_duplicates(engine::Engine& engine, const Problem& problem) {
    std::map<std::string, const TestCase*> seen;
    const TestCase* first = nullptr;
    Strings pairs;
    for (const TestCase& test : problem.cases) {
        cache::CacheKey cache_key("case", "");
        engine::add_test_input(cache_key, engine.cache, test);
        cache_key.with("", fmt::format("{} {} {} {}", is_sample(test), test.group,
                                       problem.is_scored ? fs::path(test.name).parent_path().string() : "",
                                       serialize(test.settings->checker_arguments)));
        if (!problem.answers_are_outputs) cache_key.with("", engine.cache.digest(*test.answer));
        const auto [earlier, is_new] = seen.emplace(cache_key.digest(), &test);
        if (is_new || (is_sample(test) && is_interactive(problem))) continue;
        if (pairs.empty()) first = &test;
        pairs.push_back(test.name + " repeats " + earlier->second->name);
    }
    if (first != nullptr)
        throw_warnings(first->origin,
                       {"there are duplicate cases: " + list_first_few(pairs) + "; change or remove them"});
}

void check_answers_differ(engine::Engine& engine, const Problem& problem) {
    std::set<Digest> answers;
    for (const TestCase& test : problem.cases) answers.insert(engine.cache.digest(*test.answer));
    const TestCase& last = problem.cases.back();
    const bool is_unused = problem.checker && last.answer->size().count == 0;
    if (problem.answers_are_outputs && problem.cases.size() > 1 && answers.size() == 1 && !is_unused)
        throw_warnings(last.origin,
                       {fmt::format("all answers are equal, so printing '{}' would pass; add a case with another",
                                    truncate_text(trimmed(last.answer->head({100})), 40))});
}

void compare_with_published(engine::Engine& engine, const Problem& problem) {
    std::map<std::string, std::string> actual;
    for (const TestCase& test : problem.cases) {
        for (const auto& [extension, content] : {std::pair{".in", *test.input}, {".ans", *test.answer}}) {
            cache::CacheKey cache_key("sha256", fmt::format("hash {}/{}{}", problem.id, test.name, extension));
            cache_key.with("the file", engine.cache.digest(content));
            actual[test.name + extension] =
                engine.cache.find_or_make(cache_key, [&file = content] { return cache::CacheRecord{sha256_hex(file)}; })
                    .data;
        }
    }
    std::map<std::string, std::string> differing;
    std::ranges::set_symmetric_difference(problem.published_sha256, actual, std::inserter(differing, differing.end()));
    if (!differing.empty())
        throw BadInput({problem.folder / "hash.json"},
                       fmt::format("the generated data is not the published data in {}, first in {}",
                                   pluralize(differing.size(), "file"), differing.begin()->first));
}

void add_determinism_checks(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    for (std::size_t g = 0; g < problem.generators.size(); ++g) {
        engine.jobs.add([&engine, &prepared, &problem, g] {
            bool is_first = true;
            for (const TestCase& test : problem.cases) {
                if (!test.generator_call || test.generator_call->generator != g ||
                    !engine::is_nondeterministic(engine, problem, prepared.generators[g], test,
                                                 std::exchange(is_first, false)))
                    continue;
                throw_warnings(
                    test.origin,
                    {fmt::format(
                        "{} is not deterministic: run again, it makes another {}; seed it only from its arguments",
                        problem.generators[g].path.filename().string(), test.name)});
            }
        });
    }
}

}  // namespace

void add_test_case_checks(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    // With one left out, the others may well take what it would refuse.
    if (!prepared.validators.empty() && prepared.validators.size() == problem.validators.size())
        engine.jobs.add([&] { probe_validators(engine, prepared); });
    for (const engine::BuiltValidator& validator : prepared.validators)
        engine.jobs.add([&] { check_bounds(engine, prepared, validator); });
    engine.jobs.add([&] { find_duplicates(engine, problem); });
    engine.jobs.add([&] { check_answers_differ(engine, problem); });
    if (problem.published_sha256.empty()) {
        add_determinism_checks(engine, prepared);
    } else {
        engine.jobs.add([&] { compare_with_published(engine, problem); });
    }
}

}  // namespace xorjudge::authoring
