#include "authoring/verify/checker_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/serialize.hpp"
#include "engine/checkers/checker.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_probed_case_size = kib(64);
constexpr std::size_t max_probed_cases = 50;

[[noreturn]] void report_checker(Severity severity, const Position& position, const std::string& message) {
    throw BadInput(Diagnostics{{severity, position, message}});
}

void add_malformed_output_probes(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    const TestCase& test = problem.cases.front();
    const Strings tokens = split_words((test.output ? test.output : test.answer)->head(kib(64)));
    struct Probe {
        std::string name;
        std::string output;
        bool may_pass = false;
        Severity if_accepted = Severity::warning;
        Severity if_crashed = Severity::error;
    };
    std::vector<Probe> probes{
        {"junk", "?junk! -0x7f nan \x01 {]\n", false, problem.is_scored ? Severity::warning : Severity::error},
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
            const TestResult result =
                run_checker_cached(engine, prepared, test, Content::from_string(probe.output), probe.name);
            const Position position{prepared.problem.checker->path};
            if (result.verdict == Verdict::JE) {
                report_checker(
                    probe.if_crashed, position,
                    fmt::format("given {} on {}, it must reject it, but {}", probe.name, test.name, result.message));
            }
            // What a first pass or a scored output may hold is up to the problem; a crash is never right.
            if (result.verdict == Verdict::AC && !probe.may_pass && prepared.problem.answers_are_outputs) {
                report_checker(probe.if_accepted, position,
                               fmt::format("the checker accepts {} on {}; make it reject that", probe.name, test.name));
            }
        });
    }
}

// What a right submission prints, as far as the package says. Of several passes it is the first.
std::string correct_output(const Problem& problem, const TestCase& test) {
    const auto transcript = test.overrides.find(".interaction");
    if (transcript == test.overrides.end() || test.output) {
        const Content& output = test.output ? *test.output : *test.answer;
        const bool is_known = test.output || problem.answers_are_outputs;
        return is_known && output.size() <= max_probed_case_size ? output.text() : "";
    }
    std::string printed;
    for (const std::string& line : split(transcript->second.head(max_probed_case_size), '\n')) {
        if (line.starts_with("---")) break;
        if (line.starts_with('>')) printed += line.substr(1) + "\n";
    }
    return printed;
}

std::vector<std::string_view> find_numbers(std::string_view text) {
    std::vector<std::string_view> numbers;
    while (!(text = trimmed(text)).empty()) {
        const std::string_view token(text.begin(), std::ranges::find_if(text, is_space));
        if (parse_float(token)) numbers.push_back(token);
        text.remove_prefix(token.size());
    }
    return numbers;
}

// An output of the right shape gets past a checker's parser, to where its numbers are used as counts, indexes and
// divisors. The checker may accept such an output, but must not crash.
void probe_with_numbers(engine::Engine& engine, const engine::PreparedProblem& prepared, const TestCase& test) {
    const Problem& problem = prepared.problem;
    const std::string output = correct_output(problem, test);
    const std::vector<std::string_view> numbers = find_numbers(output);
    const std::size_t last = numbers.size() - 1;
    // The last first, since a huge count may take the checker long.
    const std::set<std::size_t, std::greater<>> indices{last, last / 2, std::min<std::size_t>(1, last), 0};
    for (const std::size_t index : indices) {
        for (const char* value : {"1000000007", "-1000000007", "0", "-1", "99999999999999999999"}) {
            const auto offset = static_cast<std::size_t>(numbers[index].data() - output.data());
            const std::string changed = std::string(output).replace(offset, numbers[index].size(), value);
            const std::string what = fmt::format("a right output with {} in place of its number {}", value, index + 1);
            const TestResult result = run_checker_cached(engine, prepared, test, Content::from_string(changed), what);
            if (result.verdict != Verdict::JE) continue;
            report_checker(
                problem.leniency.allow_weak_checker ? Severity::warning : Severity::error, {problem.checker->path},
                fmt::format("check the range of each number that a submission prints: on {}, given '{}', {}", test.name,
                            changed.size() <= 60 ? join(split_words(changed), " ") : what, result.message));
        }
    }
}

// The first small case whose output has a number, and the one with the most numbers, which may have another shape.
void add_number_probes(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    engine.jobs.add([&engine, &prepared] {
        const Problem& problem = prepared.problem;
        const TestCase* first = nullptr;
        const TestCase* most_numbers = nullptr;
        std::size_t max_count = 0;
        for (std::size_t i = 0; i < std::min(problem.cases.size(), max_probed_cases); ++i) {
            const TestCase& test = problem.cases[i];
            if (first != nullptr && (test.input->size() > max_probed_case_size || max_count > 2)) continue;
            const std::string output = correct_output(problem, test);
            const std::size_t count = find_numbers(output).size();
            if (count <= max_count) continue;
            max_count = count;
            most_numbers = &test;
            if (first == nullptr) first = &test;
        }
        if (first != nullptr) probe_with_numbers(engine, prepared, *first);
        if (most_numbers != first) probe_with_numbers(engine, prepared, *most_numbers);
    });
}

}  // namespace

TestResult run_checker_cached(engine::Engine& engine, const engine::PreparedProblem& prepared, const TestCase& test,
                              const Content& output, const std::string& what) {
    const auto check = [&] { return engine::Checker(engine, prepared, test).check(*test.input, output).result; };
    if (!prepared.checker) return check();
    const Problem& problem = prepared.problem;
    cache::CacheKey key("check", fmt::format("check {} on {}/{}", what, problem.id, test.name));
    engine::add_checker_inputs(key, engine.cache, prepared, test);
    key.with("the input", engine.cache.digest(*test.input)).with("the output", engine.cache.digest(output));
    if (const auto record = engine.cache.find(key)) return deserialize<TestResult>(record->data);
    TestResult result = check();
    if (result.verdict != Verdict::JE) engine.cache.put(key, {serialize(result)});
    return result;
}

void add_checker_probes(engine::Engine& engine, const engine::PreparedProblem& prepared) {
    // A testlib interactor is no checker: it reads its standard input, and its second file is one to write.
    if (!prepared.checker || interactor_writes_output(prepared.problem)) return;
    add_malformed_output_probes(engine, prepared);
    add_number_probes(engine, prepared);
}

}  // namespace xorjudge::authoring
