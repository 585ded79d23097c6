#include "authoring/verify/data_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "authoring/verify/test_case_checks.hpp"
#include "authoring/verify/checker_checks.hpp"
#include "formats/samples.hpp"

namespace xorjudge {
namespace {

constexpr Bytes longest_matched = mib(32);

[[noreturn]] void report(Severity severity, const Position& position, const std::string& message) {
    throw BadInput(Diagnostics{{severity, position, message}});
}

void expect_ruling(Engine& engine, const Prepared& prepared, const Case& test, Verdict expected) {
    const auto& output = test.output ? test.output : test.answer;
    const std::string what = test.name + (test.output ? ".out" : ".ans");
    const CaseResult result = ruling_on(engine, prepared, test, *output, what);
    if (result.verdict == expected) return;
    report(Severity::error, test.origin,
           result.verdict == Verdict::AC ? fmt::format("the checker accepts {}, which it must reject", what)
                                         : fmt::format("{} must get {}, but gets {}: {}", what, name_of(expected),
                                                       name_of(result.verdict), result.message));
}

void match_pattern(const Case& test, const Pattern& pattern) {
    const Content& content = pattern.in_answer ? *test.answer : *test.input;
    bool found = false;
    try {
        found = boost::regex_search(content.head(longest_matched), boost::regex(pattern.expression));
    } catch (const std::runtime_error& error) {
        report(Severity::error, test.origin,
               fmt::format("the pattern '{}' cannot be used: {}", pattern.expression, error.what()));
    }
    if (!found)
        report(Severity::warning, test.origin, fmt::format("{} has no match for '{}'", test.name, pattern.expression));
}

void compare_with_lock(Engine& engine, const Prepared& prepared) {
    const auto locked = read_hash_lock(prepared.problem);
    if (!locked) return;
    const Hashes actual = generated_hashes(engine, prepared);
    Hashes differing;
    std::ranges::set_symmetric_difference(*locked, actual, std::inserter(differing, differing.end()));
    if (differing.empty()) return;
    report(
        Severity::warning, {hash_lock_path(prepared.problem)},
        fmt::format("the generated data has changed in {}, first in {}; if that is meant, run `judge generate --lock`",
                    counted(differing.size(), "file"), differing.begin()->first));
}

}  // namespace

Hashes generated_hashes(Engine& engine, const Prepared& prepared) {
    Hashes hashes;
    for (const Case& test : prepared.problem.cases) {
        if (!test.from_rule) continue;
        hashes[test.name + ".in"] = engine.store.digest(*test.input);
        hashes[test.name + ".ans"] = engine.store.digest(*test.answer);
    }
    return hashes;
}

Diagnostics review_data(Engine& engine, const Prepared& prepared) {
    const Problem& problem = prepared.problem;
    const bool ran_all_validators = prepared.validators.size() == problem.validators.size();
    for (const Case& test : problem.invalid_inputs) {
        engine.jobs.add([&] {
            if (objection_to(engine, prepared, test)) return;
            report(ran_all_validators ? Severity::error : Severity::warning, test.origin,
                   fmt::format("no validator refuses {}; make one stricter", test.name));
        });
    }
    const auto expect = [&](const Case& test, Verdict verdict) {
        if (!problem.interactive) engine.jobs.add([&, verdict] { expect_ruling(engine, prepared, test, verdict); });
    };
    for (const Case& test : problem.invalid_outputs) expect(test, Verdict::WA);
    for (const Case& test : problem.valid_outputs) expect(test, Verdict::AC);
    for (const Case& test : problem.cases) {
        // Before 2025-09 nothing says that an answer is a right output, or that a .out file is one.
        const bool is_shown =
            gives_full_feedback(test) && problem.answers_are_outputs && displays_real_answer(problem, test);
        if (problem.is_strict() && (is_shown || (test.output && !problem.multi_pass))) expect(test, Verdict::AC);
        for (const Pattern& pattern : test.patterns) engine.jobs.add([&] { match_pattern(test, pattern); });
    }
    add_checker_probes(engine, prepared);
    engine.jobs.add([&] { compare_with_lock(engine, prepared); });
    add_case_reviews(engine, prepared);
    Diagnostics found;
    collect(found, [&] { engine.jobs.run(); });
    return found;
}

}  // namespace xorjudge
