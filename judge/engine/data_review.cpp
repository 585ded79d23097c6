#include "engine/data_review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "base/packet.hpp"
#include "engine/case_review.hpp"
#include "engine/checking.hpp"
#include "formats/samples.hpp"

namespace xorjudge {
namespace {

constexpr Bytes longest_matched = mib(32);

[[noreturn]] void report(Severity severity, const Position& position, const std::string& message) {
    throw BadInput(Diagnostics{{severity, position, message}});
}

CaseResult ruling_on(Engine& engine, const Prepared& prepared, const Case& test, const Content& output,
                     const std::string& what) {
    const auto rule = [&] { return Checking(engine, prepared, test).check(*test.input, output).result; };
    if (!prepared.checker) return rule();
    const Problem& problem = prepared.problem;
    Recipe recipe("check", fmt::format("check {} on {}/{}", what, problem.id, test.name));
    add_checking(recipe, engine.store, prepared, test);
    recipe.with("the input", engine.store.digest(*test.input)).with("the output", engine.store.digest(output));
    if (const auto record = engine.store.find(recipe)) return unpack<CaseResult>(record->data);
    CaseResult result = rule();
    if (result.verdict != Verdict::JE) engine.store.put(recipe, {pack(result)});
    return result;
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

void add_junk_probes(Engine& engine, const Prepared& prepared) {
    const Problem& problem = prepared.problem;
    const Case& test = problem.cases.front();
    const Words tokens = split_words((test.output ? test.output : test.answer)->head(kib(64)));
    struct Probe {
        std::string name;
        std::string output;
        bool may_pass = false;
        Severity if_accepted = Severity::warning;
        Severity if_crashed = Severity::error;
    };
    std::vector<Probe> probes{
        {"junk", "?junk! -0x7f nan \x01 {]\n", false, problem.scoring ? Severity::warning : Severity::error},
        {.name = "bytes that are not text",
         .output = "\xff\xfe\x80\n",
         .may_pass = true,
         .if_crashed = Severity::warning},
        {"empty output", "", tokens.empty()}};
    if (tokens.size() >= 2)
        probes.push_back(
            {"half an answer", join({tokens.begin(), tokens.begin() + std::ssize(tokens) / 2}, " ") + "\n"});
    for (const Probe& probe : probes) {
        engine.jobs.add([&engine, &prepared, &test, probe] {
            const CaseResult result = ruling_on(engine, prepared, test, Content::of(probe.output), probe.name);
            const Position position{prepared.problem.checker->path};
            if (result.verdict == Verdict::JE) {
                report(probe.if_crashed, position,
                       fmt::format("given {} on {}, it must reject it, but {}", probe.name, test.name, result.message));
            }
            // What a first pass or a scored output may hold is up to the problem; a crash is never right.
            if (result.verdict == Verdict::AC && !probe.may_pass && prepared.problem.answers_are_outputs) {
                report(probe.if_accepted, position,
                       fmt::format("the checker accepts {} on {}; make it reject that", probe.name, test.name));
            }
        });
    }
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
    // A testlib interactor is no checker: it reads its standard input, and its second file is one to write.
    if (prepared.checker && !(problem.interactive && problem.uses_testlib())) add_junk_probes(engine, prepared);
    engine.jobs.add([&] { compare_with_lock(engine, prepared); });
    add_case_reviews(engine, prepared);
    Diagnostics found;
    collect(found, [&] { engine.jobs.run(); });
    return found;
}

}  // namespace xorjudge
