// Checks what a package specifies about its own data: invalid inputs, valid and invalid outputs, patterns and
// checksums.
#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "authoring/verify/checks.hpp"
#include "problem/samples.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_matched_size = mib(32);

void expect_checker_verdict(Engine& engine, const PreparedProblem& prepared, const TestCase& test, Verdict expected) {
    const auto& output = test.output ? test.output : test.answer;
    const std::string what = test.name + (test.output ? ".out" : ".ans");
    const TestResult result = run_checker_cached(engine, prepared, test, *output, what);
    if (result.verdict == expected) return;
    if (result.verdict == Verdict::AC)
        throw BadInput(test.origin, "the checker accepts " + what + ", but must reject it");
    throw BadInput(test.origin, fmt::format("{} must get {}, but gets {}: {}", what, to_string(expected),
                                            to_string(result.verdict), result.message));
}

void match_pattern(const TestCase& test, const RequiredPattern& pattern) {
    const Content& content = pattern.in_answer ? *test.answer : *test.input;
    try {
        if (boost::regex_search(content.head(max_matched_size), boost::regex(pattern.expression))) return;
    } catch (const std::runtime_error& error) {
        throw BadInput(test.origin, fmt::format("the pattern '{}' is invalid: {}", pattern.expression, error.what()));
    }
    throw_diagnostic(Severity::warning, test.origin, test.name + " has no match for '" + pattern.expression + "'");
}

void compare_with_checksums(Engine& engine, const PreparedProblem& prepared) {
    const auto recorded = formats::read_checksum_file(prepared.problem);
    if (!recorded) return;
    if (const auto files = describe_differences(*recorded, generated_checksums(engine, prepared)))
        throw_diagnostic(
            Severity::warning, {formats::checksum_file_path(prepared.problem)},
            "the generated data has changed in " + *files + "; if you meant to change it, run `judge generate --lock`");
}

}  // namespace

std::optional<std::string> describe_differences(const formats::Checksums& expected, const formats::Checksums& actual) {
    formats::Checksums differing;
    std::ranges::set_symmetric_difference(expected, actual, std::inserter(differing, differing.end()));
    if (differing.empty()) return std::nullopt;
    return pluralize(differing.size(), "file") + ", starting with " + differing.begin()->first;
}

formats::Checksums generated_checksums(Engine& engine, const PreparedProblem& prepared) {
    formats::Checksums checksums;
    for (const TestCase& test : prepared.problem.cases) {
        if (!test.from_generator_rule) continue;
        checksums[test.name + ".in"] = engine.cache.digest(*test.input);
        checksums[test.name + ".ans"] = engine.cache.digest(*test.answer);
    }
    return checksums;
}

Diagnostics check_test_data(Engine& engine, const PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    const bool ran_all_validators = prepared.validators.size() == problem.validators.size();
    for (const TestCase& test : problem.invalid_inputs) {
        engine.jobs.add([&] {
            if (engine::validate_input(engine, prepared, test)) return;
            throw_diagnostic(ran_all_validators ? Severity::error : Severity::warning, test.origin,
                             "no validator rejects " + test.name + "; make a validator stricter");
        });
    }
    const auto expect = [&](const TestCase& test, Verdict verdict) {
        if (!is_interactive(problem))
            engine.jobs.add([&, verdict] { expect_checker_verdict(engine, prepared, test, verdict); });
    };
    for (const TestCase& test : problem.invalid_outputs) expect(test, Verdict::WA);
    for (const TestCase& test : problem.valid_outputs) expect(test, Verdict::AC);
    for (const TestCase& test : problem.cases) {
        // An answer that solvers can see, and an example output, must both pass the checker.
        const bool is_shown =
            gives_full_feedback(test) && problem.answers_are_outputs && displays_real_answer(problem, test);
        if (!problem.leniency.skip_output_checks && (is_shown || (test.output && !is_multi_pass(problem))))
            expect(test, Verdict::AC);
        for (const RequiredPattern& pattern : test.required_patterns)
            engine.jobs.add([&] { match_pattern(test, pattern); });
    }
    add_checker_probes(engine, prepared);
    engine.jobs.add([&] { compare_with_checksums(engine, prepared); });
    add_test_case_checks(engine, prepared);
    Diagnostics found;
    collect_errors(found, [&] { engine.jobs.run(); });
    return found;
}

}  // namespace xorjudge::authoring
