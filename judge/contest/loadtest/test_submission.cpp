#include "contest/loadtest/test_submission.hpp"

#include <algorithm>

#include "authoring/export/export_package.hpp"
#include "formats/zip.hpp"

namespace xorjudge::contest {
namespace {

// Its own, or else another dialect of it.
std::string offered_language(Engine& engine, const History& history, const Language& own) {
    std::string alike;
    for (const Tongue& one : history.languages) {
        if (one.id == own.id) return one.id;
        if (alike.empty() && engine.toolchain.languages().named(one.id).code == own.code) alike = one.id;
    }
    if (alike.empty()) throw UsageError("the contest does not offer " + own.name);
    return alike;
}

void dress(Engine& engine, const History& history, Performer& performer) {
    const Problem& problem = performer.problem->prepared.problem;
    Source source = performer.example->source;
    if (!source.flaw.empty()) throw UsageError(source.flaw);
    if (has_scripts(source)) throw UsageError("it has a build or run script");
    performer.language = offered_language(engine, history, language_for(engine, problem, source));
    inline_headers(engine, problem, source);
    performer.source = std::move(source);
}

CaseResults results_in(const Problem& problem, const Json& report) {
    CaseResults results(problem.cases.size());
    std::size_t index = 0;
    for (const Json& one : report.at("cases")) {
        while (problem.cases.at(index).name != text_member(one, "name")) ++index;
        results[index] = CaseResult{.verdict = verdict_named(text_member(one, "verdict")).value(),
                                    .score = one.value("score", 0.0),
                                    .checker_gave_score = problem.checker_gives_scores,
                                    .message = text_member(one, "message")};
    }
    return results;
}

}  // namespace

std::string Performer::request(std::size_t blank_lines) const {
    Files files = source.files;
    Content& first = files.front().content;
    // Always some, since a team's program is never in the cache already.
    first = Content::of(first.text() + std::string(blank_lines + 2, '\n'));
    return dumped({{"problem_id", problem->task.id},
                   {"language_id", language},
                   {"entry_point", source.entry},
                   {"files", Json::array({{{"data", base64_of(zip_of(files))}}})}});
}

std::vector<Performer> cast_of(Engine& engine, const Office& office, const std::optional<Overview>& overview) {
    std::vector<Performer> cast;
    for (const Task& task : office.history().tasks) {
        const auto set = office.problem(task.id);
        for (const Example& example : set->prepared.problem.examples) {
            Performer& performer = cast.emplace_back(Performer{set, &example});
            try {
                dress(engine, office.history(), performer);
                if (overview && !overview->can_judge(performer.language, *set))
                    performer.not_sent = "no machine can judge it";
            } catch (const UsageError& error) {
                performer.not_sent = error.what();
            }
        }
    }
    return cast;
}

Words unmet_by(Engine& engine, const Performer& performer, const Json& shown) {
    const Prepared& prepared = performer.problem->prepared;
    const Problem& problem = prepared.problem;
    const Verdict verdict = verdict_named(text_member(shown.at("result"), "verdict")).value();
    Judgement judgement{verdict, shown.at("report").at("message")};
    if (verdict != Verdict::CE && verdict != Verdict::JE)
        judgement = judgement_of(engine, prepared, results_in(problem, shown.at("report")), false);
    std::vector<Expectation> expectations = performer.example->expectations;
    for (Expectation& expected : expectations) {
        expected.message.clear();
        for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
            if (!judgement.cases[i] && expected.covers(problem.cases[i].name)) expected.required.reset();
        }
    }
    return unmet_expectations(problem, expectations, judgement);
}

}  // namespace xorjudge::contest
