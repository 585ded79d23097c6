// Runs a package's checker or interactor on output that a wrong submission could print.

#include <fmt/core.h>

#include "authoring/verify/checks.hpp"
#include "base/serialize.hpp"
#include "engine/checkers/checker.hpp"
#include "problem/default_checker.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_probed_case_size = kib(64);
constexpr std::size_t max_probed_cases = 50;

void add_malformed_output_probes(Engine& engine, const PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    const TestCase& test = problem.cases.front();
    const Strings tokens = split_words((test.output ? test.output : test.answer)->head(kib(64)));
    struct Probe {
        std::string name;
        std::string output;
        std::optional<Severity> if_accepted = Severity::warning;  // absent if the checker may accept this output
        Severity if_crashed = Severity::error;
    };
    std::vector<Probe> probes{
        {"malformed output", "?nope! -0x7f nan \x01 {]\n", problem.is_scored ? Severity::warning : Severity::error},
        {"bytes that are not text", "\xff\xfe\x80\n", std::nullopt, Severity::warning},
        {"empty output", "", tokens.empty() ? std::nullopt : std::optional(Severity::warning)}};
    const Strings half(tokens.begin(), tokens.begin() + std::ssize(tokens) / 2);
    if (!half.empty()) probes.push_back({"half an answer", join(half, " ") + "\n"});
    for (const Probe& probe : probes) {
        engine.jobs.add([&engine, &prepared, &test, probe] {
            const auto result =
                run_checker_cached(engine, prepared, test, Content::from_string(probe.output), probe.name);
            const Position position{prepared.problem.checker->path};
            const std::string what = probe.name + " on " + test.name;
            if (result.verdict == Verdict::JE)
                throw_diagnostic(probe.if_crashed, position,
                                 "given " + what + ", the checker must reject it, but " + result.message);
            // If answers are not outputs, only the problem knows which outputs are acceptable. A crash is always wrong.
            if (result.verdict == Verdict::AC && probe.if_accepted && prepared.problem.answers_are_outputs)
                throw_diagnostic(*probe.if_accepted, position, "the checker accepts " + what + "; make it reject that");
        });
    }
}

// What a correct submission prints in its first pass. Returns "" if the package does not say, or the output is large.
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
    const stress::TokenizedInput tokens(text);
    std::vector<std::string_view> numbers(tokens.all().begin(), tokens.all().end());
    std::erase_if(numbers, [](std::string_view token) { return !parse_float(token); });
    return numbers;
}

// Replaces one number of a correct output with an extreme value. Such an output gets past the checker's parser, to
// where the numbers are used as counts, indices and divisors. The checker may accept it, but must not crash.
void probe_with_numbers(Engine& engine, const PreparedProblem& prepared, const TestCase& test) {
    const Problem& problem = prepared.problem;
    const std::string output = correct_output(problem, test);
    const std::vector<std::string_view> numbers = find_numbers(output);
    const std::size_t last = numbers.size() - 1;
    // Start from the end, because the first number is often a count, and a huge count may keep the checker busy.
    const std::set<std::size_t, std::greater<>> indices{last, last / 2, std::min<std::size_t>(1, last), 0};
    for (const std::size_t index : indices) {
        for (const char* value : {"1000000007", "-1000000007", "0", "-1", "99999999999999999999"}) {
            const auto offset = static_cast<std::size_t>(numbers[index].data() - output.data());
            const std::string changed = std::string(output).replace(offset, numbers[index].size(), value);
            const std::string what = fmt::format("a correct output whose number {} is changed to {}", index + 1, value);
            const TestResult result = run_checker_cached(engine, prepared, test, Content::from_string(changed), what);
            if (result.verdict != Verdict::JE) continue;
            throw_diagnostic(
                problem.leniency.allow_weak_checker ? Severity::warning : Severity::error, {problem.checker->path},
                fmt::format("check the range of each number that a submission prints: on {}, given '{}', {}", test.name,
                            changed.size() <= 60 ? join(split_words(changed), " ") : what, result.message));
        }
    }
}

// Probes two test cases: the first whose output has a number, and one with more numbers, which may have another format.
void probe_number_ranges(Engine& engine, const PreparedProblem& prepared) {
    const Problem& problem = prepared.problem;
    const TestCase* first = nullptr;
    const TestCase* test_with_more_numbers = nullptr;
    std::size_t max_count = 0;
    for (std::size_t i = 0; i < std::min(problem.cases.size(), max_probed_cases); ++i) {
        const TestCase& test = problem.cases[i];
        if (first != nullptr && (test.input->size() > max_probed_case_size || max_count > 2)) continue;
        const std::string output = correct_output(problem, test);
        const std::size_t count = find_numbers(output).size();
        if (count <= max_count) continue;
        max_count = count;
        test_with_more_numbers = &test;
        if (first == nullptr) first = &test;
    }
    if (first != nullptr) probe_with_numbers(engine, prepared, *first);
    if (test_with_more_numbers != first) probe_with_numbers(engine, prepared, *test_with_more_numbers);
}

}  // namespace

TestResult run_checker_cached(Engine& engine, const PreparedProblem& prepared, const TestCase& test,
                              const Content& output, const std::string& what) {
    const auto check = [&] { return engine::Checker(engine, prepared, test).check(*test.input, output).result; };
    if (!prepared.checker) return check();
    cache::CacheKey key("check", fmt::format("check {} on {}/{}", what, prepared.problem.id, test.name));
    engine::add_checker_inputs(key, engine.cache, prepared, test);
    key.with("the input", engine.cache.digest(*test.input)).with("the output", engine.cache.digest(output));
    if (const auto record = engine.cache.find(key)) return deserialize<TestResult>(record->data);
    TestResult result = check();
    if (result.verdict != Verdict::JE) engine.cache.put(key, {serialize(result)});
    return result;
}

void add_checker_probes(Engine& engine, const PreparedProblem& prepared) {
    // A testlib interactor cannot be run as a checker: its second argument is a file that it writes. Nor can a manager.
    if (!prepared.checker || interactor_writes_output(prepared.problem) || is_communication(prepared.problem)) return;
    add_malformed_output_probes(engine, prepared);
    engine.jobs.add([&] { probe_number_ranges(engine, prepared); });
}

}  // namespace xorjudge::authoring
