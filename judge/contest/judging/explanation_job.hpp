// An explanation tells a team why its submission fails, without the secret test cases. These are the job of finding
// one, and what comes back.
#pragma once

#include "base/json.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "stress/explain/public_search.hpp"

namespace xorjudge::contest {

constexpr bool is_explainable(Verdict verdict) {
    return verdict != Verdict::AC && verdict != Verdict::CE && verdict != Verdict::JE;
}

// What to explain. It says nothing of the test case that failed. A worker gets this as one blob.
struct ExplanationRequest {
    Source source;
    Verdict verdict = Verdict::WA;
    std::vector<stress::KnownInput> known_inputs;  // They are tried first, in this order.
};

struct ExplanationJob {
    std::size_t submission = 0;
    std::shared_ptr<const LoadedProblem> problem;
    std::shared_ptr<const ExplanationPackage> package;
    ExplanationRequest request;
    std::string lease_id;  // On a worker, the id under which the server gave out this job.
};

struct ExplainedTiming {
    std::size_t tokens = 0;  // Rounded to two digits.
    std::int64_t cpu_ms = 0;
    bool cut_off = false;
};

// A line of the submission, and what is wrong there.
struct ExplainedLine {
    std::string file;
    std::size_t line = 0;  // 0 if it is not known.
    std::string code;
    std::string message;
};

// What a team may read. Every text is printable and has a bounded length. It is stored as JSON under these names, so
// none of them may change.
struct ExplanationReport {
    // "counterexample", "large_input" (it is not shown), "slow" (it has only timings) or "nothing".
    std::string outcome = "nothing";
    std::string verdict;  // On the input that was found.
    std::string input;
    bool is_sample = false;
    std::string
        settings_from;  // See stress::KnownInput. It is empty if other programs are not to be tried on the input.
    std::optional<std::string> expected;
    bool has_other_answers = false;
    std::string output;
    std::string message;
    std::string errors;
    std::optional<ExplainedLine> crash;
    std::vector<ExplainedTiming> timings;
    std::string growth;  // Such as "n²".
    std::vector<ExplainedLine> warnings;
    Strings notes;
};

// What the job gave.
struct ExplanationResult {
    std::optional<ExplanationReport> report;
    std::string error;               // For the jury, if there is no report.
    bool is_internal_error = false;  // Another attempt might not give that error.
};

Json to_json(const ExplanationReport& report);
Json to_json(const ExplanationResult& result);
// Throws UsageError or Json::exception.
ExplanationResult explanation_result_from_json(const Json& object);

}  // namespace xorjudge::contest
