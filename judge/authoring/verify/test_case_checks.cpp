#include "authoring/verify/test_case_checks.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "base/serialize.hpp"
#include "engine/prepare/extra_tests.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_probe = kib(256);

void warn_of(const Position& position, const Words& messages) {
    Diagnostics found;
    for (const std::string& message : messages) found.push_back({Severity::warning, position, message});
    if (!found.empty()) throw BadInput(std::move(found));
}

std::string some_of(const Words& names) {
    const Words first(names.begin(), names.begin() + std::min<std::ptrdiff_t>(std::ssize(names), 3));
    return join(first, ", ") +
           (names.size() > first.size() ? fmt::format(" and {} more", names.size() - first.size()) : "");
}

void probe_validators(Engine& engine, const Prepared& prepared) {
    const std::vector<Case>& cases = prepared.problem.cases;
    const Case& like =
        *std::ranges::min_element(cases, {}, [](const Case& test) { return test.input->size().count - 1; });
    const std::string text = like.input->head(largest_probe);
    std::vector<std::pair<std::string, std::string>> probes{{"random bytes", "?junk! -0x7f nan \x01\xff {]\n"}};
    if (!text.empty() && like.input->size() <= largest_probe) {
        probes.insert(probes.end(),
                      {{"an empty file", ""},
                       {like.name + " with junk after it", text + "\x01 junk\n"},
                       {like.name + " with a space at the end of each line", replace_all(text, "\n", " \n")},
                       {like.name + " with CR LF", replace_all(text, "\n", "\r\n")}});
    }
    Words accepted;
    for (const auto& [what, input] : probes) {
        if (input != text &&
            !objection_to(engine, prepared, case_like(like, "junk", Content::of(input)), InputKind::junk))
            accepted.push_back(what);
    }
    if (!accepted.empty())
        warn_of({prepared.validators.front().path},
                {fmt::format("the validators accept junk: {}; make one stricter", join(accepted, "; "))});
}

void check_bounds(Engine& engine, const Prepared& prepared, const Validator& validator) {
    std::map<std::string, std::set<std::string>> reached;
    for (const Case& test : prepared.problem.cases) {
        Validation validation;
        try {
            validation =
                validate_case(engine, prepared.problem, validator.path, validator.program, test, InputKind::real);
        } catch (const BadInput&) {
            return;  // preparing has said so, and this case may be the one that reaches a bound
        }
        for (const std::string& line : split(validation.bounds, '\n')) {
            const std::size_t close = line.rfind("\":");
            if (!line.starts_with('"') || close == std::string::npos || close == 0) continue;
            const Words hits = split_words(line.substr(close + 2));
            reached[line.substr(1, close - 1)].insert(hits.begin(), hits.end());
        }
    }
    Words messages;
    for (const auto& [name, hits] : reached) {
        for (const auto& [hit, end] : {std::pair{"min-value-hit", "lower"}, {"max-value-hit", "upper"}}) {
            if (!hits.contains(hit) && messages.size() < 20)
                messages.push_back(fmt::format("no case reaches the {} bound of '{}'; add one", end, name));
        }
    }
    warn_of({validator.path}, messages);
}

// A group may repeat another's case, and secret data may repeat a sample.
void find_duplicates(Engine& engine, const Problem& problem) {
    std::map<std::string, const Case*> seen;
    const Case* first = nullptr;
    Words pairs;
    for (const Case& test : problem.cases) {
        Recipe recipe("case", "");
        add_case_input(recipe, engine.store, test);
        recipe.with("", fmt::format("{} {} {} {}", is_sample(test), test.group,
                                    problem.scoring ? fs::path(test.name).parent_path().string() : "",
                                    pack(test.settings->checker_arguments)));
        if (!problem.answers_are_outputs) recipe.with("", engine.store.digest(*test.answer));
        const auto [earlier, is_new] = seen.emplace(recipe.key(), &test);
        if (is_new || (is_sample(test) && problem.interactive)) continue;
        if (pairs.empty()) first = &test;
        pairs.push_back(test.name + " repeats " + earlier->second->name);
    }
    if (first != nullptr)
        warn_of(first->origin, {"there are duplicate cases: " + some_of(pairs) + "; change or remove them"});
}

void check_answers_differ(Engine& engine, const Problem& problem) {
    std::set<Digest> answers;
    for (const Case& test : problem.cases) answers.insert(engine.store.digest(*test.answer));
    const Case& last = problem.cases.back();
    const bool is_unused = problem.checker && last.answer->size().count == 0;
    if (problem.answers_are_outputs && problem.cases.size() > 1 && answers.size() == 1 && !is_unused)
        warn_of(last.origin, {fmt::format("all answers are equal, so printing '{}' would pass; add a case with another",
                                          clipped(trimmed(last.answer->head({100})), 40))});
}

void compare_with_published(Engine& engine, const Problem& problem) {
    std::map<std::string, std::string> actual;
    for (const Case& test : problem.cases) {
        for (const auto& [extension, content] : {std::pair{".in", *test.input}, {".ans", *test.answer}}) {
            Recipe recipe("sha256", fmt::format("hash {}/{}{}", problem.id, test.name, extension));
            recipe.with("the file", engine.store.digest(content));
            actual[test.name + extension] =
                engine.store.obtain(recipe, [&file = content] { return Record{sha256_hex(file)}; }).data;
        }
    }
    std::map<std::string, std::string> differing;
    std::ranges::set_symmetric_difference(problem.published_sha256, actual, std::inserter(differing, differing.end()));
    if (!differing.empty())
        throw BadInput({problem.folder / "hash.json"},
                       fmt::format("the generated data is not the published data in {}, first in {}",
                                   counted(differing.size(), "file"), differing.begin()->first));
}

void add_reruns(Engine& engine, const Prepared& prepared) {
    const Problem& problem = prepared.problem;
    for (std::size_t g = 0; g < problem.generators.size(); ++g) {
        engine.jobs.add([&engine, &prepared, &problem, g] {
            bool is_first = true;
            for (const Case& test : problem.cases) {
                if (!test.generation || test.generation->generator != g ||
                    !generates_another_input(engine, problem, prepared.generators[g], test,
                                             std::exchange(is_first, false)))
                    continue;
                warn_of(test.origin,
                        {fmt::format(
                            "{} is not deterministic: run again, it makes another {}; seed it only from its arguments",
                            problem.generators[g].path.filename().string(), test.name)});
            }
        });
    }
}

}  // namespace

void add_case_reviews(Engine& engine, const Prepared& prepared) {
    const Problem& problem = prepared.problem;
    // With one left out, the others may well take what it would refuse.
    if (!prepared.validators.empty() && prepared.validators.size() == problem.validators.size())
        engine.jobs.add([&] { probe_validators(engine, prepared); });
    for (const Validator& validator : prepared.validators)
        engine.jobs.add([&] { check_bounds(engine, prepared, validator); });
    engine.jobs.add([&] { find_duplicates(engine, problem); });
    engine.jobs.add([&] { check_answers_differ(engine, problem); });
    if (problem.published_sha256.empty()) {
        add_reruns(engine, prepared);
    } else {
        engine.jobs.add([&] { compare_with_published(engine, problem); });
    }
}

}  // namespace xorjudge
