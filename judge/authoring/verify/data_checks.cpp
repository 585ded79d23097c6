#include "authoring/verify/data_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "authoring/verify/checker_checks.hpp"
#include "authoring/verify/test_case_checks.hpp"
#include "problem/samples.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_matched_size = mib(32);

[[noreturn]] void throw_diagnostic(Severity severity, const Position& position, const std::string& message) {
    throw BadInput(Diagnostics{{severity, position, message}});
}

void expect_checker_verdict(engine::Engine& engine, const engine::PreparedProblem& prepared, const TestCase& test,
                            Verdict expected) {
    const auto& output = test.output ? test.output : test.answer;
    const std::string what = test.name + (test.output ? ".out" : ".ans");
    const TestResult result = run_checker_cached(engine, prepared, test, *output, what);
    if (result.verdict == expected) return;
    throw_diagnostic(Severity::error, test.origin,
                     result.verdict == Verdict::AC
                         ? fmt::format("the checker accepts {}, which it must reject", what)
                         : fmt::format("{} must get {}, but gets {}: {}", what, to_string(expected),
                                       to_string(result.verdict), result.message));
}

void match_pattern(const TestCase& test, const RequiredPattern& pattern) {
    const Content& content = pattern.in_answer ? *test.answer : *test.input;
    bool found = false;
    try {
        found = boost::regex_search(content.head(max_matched_size), boost::regex(pattern.expression));
    } catch (const std::runtime_error& error) {
        throw_diagnostic(Severity::error, test.origin,
                         fmt::format("the pattern '{}' cannot be used: {}", pattern.expression, error.what()));
    }
    if (!found)
        throw_diagnostic(Severity::warning, test.origin,
                         fmt::format("{} has no match for '{}'", test.name, pattern.expression));
}

void compare_with_checksums(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    const auto locked = formats::read_checksum_file(prepared.problem);
    if (!locked) return;
    const formats::Checksums actual = generated_hashes(engine, prepared);
    formats::Checksums differing;
    std::ranges::set_symmetric_difference(*locked, actual, std::inserter(differing, differing.end()));
    if (differing.empty()) return;
    throw_diagnostic(
        Severity::warning, {formats::checksum_file_path(prepared.problem)},
        fmt::format("the generated data has changed in {}, first in {}; if that is meant, run `judge generate --lock`",
                    pluralize(differing.size(), "file"), differing.begin()->first));
}

}  // namespace

formats::Checksums generated_hashes(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    formats::Checksums hashes;
    for (const TestCase& test : prepared.problem.cases) {
        if (!test.from_generator_rule) continue;
        hashes[test.name + ".in"] = engine.cache.digest(*test.input);
        hashes[test.name + ".ans"] = engine.cache.digest(*test.answer);
    }
    return hashes;
}

Diagnostics check_test_data(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    const bool ran_all_validators = prepared.validators.size() == problem.validators.size();
    for (const TestCase& test : problem.invalid_inputs) {
        engine.jobs.add([&] {
            if (engine::validate_input(engine, prepared, test)) return;
            throw_diagnostic(ran_all_validators ? Severity::error : Severity::warning, test.origin,
                             fmt::format("no validator refuses {}; make one stricter", test.name));
        });
    }
    const auto expect = [&](const TestCase& test, Verdict verdict) {
        if (!is_interactive(problem))
            engine.jobs.add([&, verdict] { expect_checker_verdict(engine, prepared, test, verdict); });
    };
    for (const TestCase& test : problem.invalid_outputs) expect(test, Verdict::WA);
    for (const TestCase& test : problem.valid_outputs) expect(test, Verdict::AC);
    for (const TestCase& test : problem.cases) {
        // Before 2025-09 nothing says that an answer is a right output, or that a .out file is one.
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
