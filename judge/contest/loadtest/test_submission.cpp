#include "contest/loadtest/test_submission.hpp"

#include "authoring/export/export_package.hpp"
#include "formats/zip.hpp"

namespace xorjudge::contest {
namespace {

// The solution's own language, or else another dialect of it that the contest offers.
std::string offered_language(engine::Engine& engine, const ContestState& state, const toolchain::Language& own) {
    std::string dialect;
    for (const ContestLanguage& language : state.languages) {
        if (language.id == own.id) return language.id;
        if (dialect.empty() && engine.toolchain.languages().find_by_name(language.id).icpc_code == own.icpc_code)
            dialect = language.id;
    }
    if (dialect.empty()) throw UsageError("the contest does not offer " + own.name);
    return dialect;
}

void make_sendable(engine::Engine& engine, const ContestState& state, TestSubmission& submission) {
    const Problem& problem = submission.problem->prepared.problem;
    Source source = submission.solution->source;
    if (!source.read_error.empty()) throw UsageError(source.read_error);
    if (is_output_only(problem)) {
        if (!is_outputs(source)) throw UsageError("it is a program, and the task takes output files");
        submission.language = outputs_language;
        submission.source = std::move(source);
        return;
    }
    if (engine::has_scripts(source)) throw UsageError("it has a build or run script");
    submission.language = offered_language(engine, state, engine::detect_jury_language(engine, problem, source));
    authoring::inline_headers(engine, problem, source);
    submission.source = std::move(source);
}

TestResults results_from_json(const Problem& problem, const Json& report) {
    TestResults results(problem.cases.size());
    std::size_t index = 0;
    for (const Json& item : report.at("cases")) {
        while (problem.cases.at(index).name != text_member(item, "name")) ++index;
        results[index] = TestResult{.verdict = parse_verdict(text_member(item, "verdict")).value(),
                                    .score = item.value("score", 0.0),
                                    .checker_gave_score = problem.checker_gives_scores,
                                    .message = text_member(item, "message")};
    }
    return results;
}

}  // namespace

std::string TestSubmission::request(std::size_t blank_lines) const {
    Files files = source.files;
    Content& first = files.front().content;
    // Some lines are always added, because a real team's program is never in the cache.
    first = Content::from_string(first.text() + std::string(blank_lines + 2, '\n'));
    return dump_json({{"problem_id", problem->info.id},
                      {"language_id", language},
                      {"entry_point", source.entry},
                      {"files", Json::array({{{"data", to_base64(formats::zip_to_bytes(files))}}})}});
}

std::vector<TestSubmission> collect_test_submissions(engine::Engine& engine, const ContestService& service,
                                                     const std::optional<ClusterStatus>& cluster) {
    std::vector<TestSubmission> submissions;
    for (const ContestProblem& info : service.state().problems) {
        const auto loaded = service.problem(info.id);
        for (const JurySolution& solution : loaded->prepared.problem.jury_solutions) {
            TestSubmission& submission = submissions.emplace_back(TestSubmission{loaded, &solution});
            try {
                make_sendable(engine, service.state(), submission);
                if (cluster && !cluster->can_judge(submission.language, *loaded))
                    submission.skip_reason = "no machine can judge it";
            } catch (const UsageError& error) {
                submission.skip_reason = error.what();
            }
        }
    }
    return submissions;
}

Strings find_unmet_expectations(engine::Engine& engine, const TestSubmission& submission, const Json& judged) {
    const engine::PreparedProblem& prepared = submission.problem->prepared;
    const Problem& problem = prepared.problem;
    const Verdict verdict = parse_verdict(text_member(judged.at("result"), "verdict")).value();
    Judgement judgement{verdict, judged.at("report").at("message")};
    if (verdict != Verdict::CE && verdict != Verdict::JE)
        judgement = engine::combine_results(engine, prepared, results_from_json(problem, judged.at("report")), false);
    std::vector<Expectation> expectations = submission.solution->expectations;
    for (Expectation& expected : expectations) {
        expected.message.clear();
        for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
            if (!judgement.cases[i] && expected.covers(problem.cases[i])) expected.required.reset();
        }
    }
    return check_jury_expectations(problem, expectations, judgement);
}

}  // namespace xorjudge::contest
