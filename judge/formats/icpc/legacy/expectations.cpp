// The part of legacy.hpp that concerns example submissions.
#include <fmt/core.h>
#include <algorithm>
#include <map>
#include "formats/icpc/legacy/legacy.hpp"

namespace xorjudge {
namespace {

using enum Verdict;

// Folders and comments spell verdicts in every way that some judge has.
std::optional<Verdict> verdict_spelled(std::string_view name) {
    std::string letters = lowercase(name);
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    for (const auto& [verdict, spellings] :
         {std::pair{AC, "accepted correct ac"},
          {WA, "wronganswer wa nooutput presentationerror"},
          {TLE, "timelimitexceeded timelimit tle"},
          {RTE, "runtimeerror runtimeexception runerror rte memorylimitexceeded memorylimit mle"},
          {OLE, "outputlimitexceeded outputlimit ole"},
          {CE, "compilererror compileerror ce"}}) {
        if (is_among(letters, split_words(spellings))) return verdict;
    }
    return std::nullopt;
}

void allow(Verdicts& verdicts, Verdict verdict) {
    verdicts.merge(verdict == OLE ? Verdicts{WA, RTE} : Verdicts{verdict});
}

Verdicts announced_in(const Source& source, Problem& problem) {
    constexpr std::string_view mark = "@expected_results@";
    Verdicts verdicts;
    for (const File& file : source.files) {
        const std::string text = lowercase(file.content.head(mib(1)));
        const std::size_t at = text.find(mark);
        if (at == std::string::npos) continue;
        const std::string line = text.substr(at + mark.size(), text.find('\n', at) - at - mark.size());
        for (const std::string& name : split(line, ',')) {
            if (const auto verdict = verdict_spelled(name)) {
                allow(verdicts, *verdict);
            } else if (!trimmed(name).empty()) {
                problem.warn({source.path, static_cast<int>(std::ranges::count(text.substr(0, at), '\n') + 1)},
                             fmt::format("'{}' is no verdict, and is ignored", clipped(trimmed(name), 40)));
            }
        }
    }
    return verdicts;
}

}  // namespace

std::optional<Expectation> older_expectation(const Example& example, Problem& problem) {
    const std::string folder = lowercase(example.name.substr(0, example.name.find('/')));
    const Verdicts any{AC, WA, TLE, RTE};
    Verdicts verdicts = announced_in(example.source, problem);
    if (const auto named = verdict_spelled(folder)) allow(verdicts, *named);
    if (verdicts.empty() && folder == "rejected") verdicts = {WA, TLE, RTE};
    if (verdicts.empty() && folder == "brute_force") verdicts = {TLE, RTE};
    if (verdicts.empty() && folder == "partially_accepted" && problem.scoring)
        return Expectation{.settled_by = any, .is_partial = true};
    if (verdicts.empty() && folder == "mixed") return Expectation{.settled_by = any};
    if (verdicts.empty()) return std::nullopt;

    // Where the first failure is another, the format's own rule for the folder decides.
    Expectation expected{.permitted = verdicts, .settled_by = verdicts};
    expected.permitted->insert(AC);
    if (!verdicts.contains(AC)) expected.required = verdicts;
    if (verdicts == Verdicts{TLE}) expected.permitted->insert(WA);
    if (verdicts == Verdicts{RTE}) expected.permitted = any;
    expected.bounds_time_limit = verdicts == Verdicts{AC} || verdicts == Verdicts{TLE};
    return expected;
}

}  // namespace xorjudge
