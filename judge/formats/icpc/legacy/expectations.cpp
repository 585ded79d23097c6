// The expected verdicts of jury solutions in the older ICPC versions.
#include <fmt/core.h>

#include "formats/icpc/reader_steps.hpp"

namespace xorjudge::formats {
namespace {

using enum Verdict;

// Folders and comments spell verdicts in every way that some judge has. Returns no verdicts for an unknown name.
Verdicts parse_legacy_verdict(std::string_view name) {
    std::string letters = lowercase(name);
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    const auto is = [&](const char* spellings) { return is_one_of(letters, split_words(spellings)); };
    if (is("accepted correct ac")) return {AC};
    if (is("wronganswer wa nooutput presentationerror")) return {WA};
    if (is("timelimitexceeded timelimit tle")) return {TLE};
    if (is("runtimeerror runtimeexception runerror rte memorylimitexceeded memorylimit mle")) return {RTE};
    if (is("outputlimitexceeded outputlimit ole")) return {WA, RTE};
    if (is("compilererror compileerror ce")) return {CE};
    return {};
}

Verdicts read_expected_results_comment(const Source& source, Problem& problem) {
    constexpr std::string_view marker = "@expected_results@";
    Verdicts verdicts;
    for (const File& file : source.files) {
        const std::string text = lowercase(file.content.head(mib(1)));
        const std::size_t at = text.find(marker);
        if (at == std::string::npos) continue;
        const std::string line = text.substr(at + marker.size(), text.find('\n', at) - at - marker.size());
        for (const std::string& name : split(line, ',')) {
            verdicts.merge(parse_legacy_verdict(name));
            if (trimmed(name).empty() || !parse_legacy_verdict(name).empty()) continue;
            problem.warn({source.path, static_cast<int>(std::ranges::count(text.substr(0, at), '\n') + 1)},
                         fmt::format("'{}' is not a verdict, and is ignored", truncate_text(trimmed(name), 40)));
        }
    }
    return verdicts;
}

}  // namespace

std::optional<Expectation> read_legacy_expectation(const JurySolution& solution, Problem& problem) {
    const std::string folder = lowercase(solution.name.substr(0, solution.name.find('/')));
    const Verdicts any{AC, WA, TLE, RTE};
    Verdicts verdicts = read_expected_results_comment(solution.source, problem);
    verdicts.merge(parse_legacy_verdict(folder));
    if (verdicts.empty() && folder == "rejected") verdicts = {WA, TLE, RTE};
    if (verdicts.empty() && folder == "brute_force") verdicts = {TLE, RTE};
    if (verdicts.empty() && folder == "partially_accepted" && problem.is_scored)
        return Expectation{.sufficient_verdicts = any, .is_partial = true};
    if (verdicts.empty() && folder == "mixed") return Expectation{.sufficient_verdicts = any};
    if (verdicts.empty()) return std::nullopt;

    // If the first failure has another verdict, all test cases are run, and the format's rule for the folder decides.
    Expectation expected{.permitted = verdicts, .sufficient_verdicts = verdicts};
    expected.permitted->insert(AC);
    if (!verdicts.contains(AC)) expected.required = verdicts;
    if (verdicts == Verdicts{TLE}) expected.permitted->insert(WA);
    if (verdicts == Verdicts{RTE}) expected.permitted = any;
    expected.affects_time_limit = verdicts == Verdicts{AC} || verdicts == Verdicts{TLE};
    return expected;
}

}  // namespace xorjudge::formats
