#include "report/judgement_json.hpp"

#include "problem/scoring/scoring.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge::report {

// Each test case is written as text at once, because a JSON tree of 100,000 would need more memory than the judging.
std::string dump_with_test_cases(const Json& head, const TestResults& results,
                                 const std::function<std::string(std::size_t)>& test_case_name,
                                 const std::function<void(std::size_t, Json&)>& complete) {
    std::string text = dump_json(head);
    text.pop_back();
    text += R"(,"cases":[)";
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (!results[i]) continue;
        const TestResult& result = *results[i];
        if (text.back() != '[') text += ',';
        Json test{{"name", test_case_name(i)},
                  {"verdict", to_string(result.verdict)},
                  {"cpu_ms", milliseconds(result.cpu)},
                  {"wall_ms", milliseconds(result.wall)},
                  {"memory_kib", result.memory.whole_kib()},
                  {"message", printable(result.message)},
                  {"stderr", printable(result.stderr_tail)}};
        if (result.fraction < 1) test["fraction"] = result.fraction;
        if (complete) complete(i, test);
        text += dump_json(test);
    }
    return text + "]}";
}

Json groups_json(const std::vector<TestGroup>& groups, const Judgement& judgement) {
    Json list = Json::array();
    for (std::size_t g = secret_group + 1; judgement.score && g < judgement.group_scores.size(); ++g) {
        Json group{{"name", groups[g].name},
                   {"score", judgement.group_scores[g]},
                   {"max_score", or_null(groups[g].max_score)}};
        if (g < judgement.group_results.size()) {
            group["verdict"] = to_string(judgement.group_results[g].verdict);
            group["fraction"] = judgement.group_results[g].fraction;
        }
        list.push_back(std::move(group));
    }
    return list;
}

std::string submission_json(const engine::JudgedSubmission& judged, const Json& more_keys) {
    const Problem& problem = judged.prepared.problem;
    const Judgement& judgement = judged.judgement;
    Json head{{"problem", problem.id.empty() ? Json() : Json(problem.id)},
              {"submission", judged.source.path.string()},
              {"language", judged.language.id},
              {"language_name", judged.language_name},
              {"verdict", to_string(judgement.verdict)},
              {"score", or_null(judgement.score)},
              {"message", printable(judgement.message)},
              {"time_limit_ms", milliseconds(judged.time_limit)},
              {"memory_limit_kib", (problem.limits.memory + judged.extra_memory()).whole_kib()},
              {"groups", groups_json(problem.groups, judgement)}};
    head["samples_only"] = has_only_samples(problem);
    if (problem.scores_by_fractions) {
        head["partial"] = judgement.partial_case.has_value();
    } else if (judgement.score) {
        head["partial"] = judgement.verdict == Verdict::AC && !has_full_points(problem, judgement);
    }
    head.update(more_keys);
    const auto is_unchecked_case = [&](std::size_t i) {
        return judgement.cases[i] && is_unchecked(problem.cases[i], *judgement.cases[i]);
    };
    if (judgement.cases.size() == 1 && is_unchecked_case(0)) head["verdict"] = nullptr;
    const auto add_streams = [&](std::size_t i, Json& test) {
        const TestResult& result = *judgement.cases[i];
        const WholeOutput& whole = result.whole;
        if (judgement.score && has_own_points(problem, problem.cases[i])) test["score"] = result.score;
        if (is_unchecked_case(i)) test["verdict"] = nullptr;
        if (whole.errors) test["stderr"] = printable(whole.errors->text());
        // Only a run on the user's input has the whole of both streams.
        const bool is_whole = whole.errors && whole.output;
        const bool has_output = whole.errors || whole.output || !result.output.empty();
        test["stdout"] = is_whole ? Json(whole.output->text()) : has_output ? Json(result.output) : Json();
        if (whole.printed) test.update({{"stdout", whole.printed->text()}, {"output", whole.output->text()}});
    };
    const auto name = [&](std::size_t i) { return problem.cases[i].name; };
    return dump_with_test_cases(head, judgement.cases, name, add_streams);
}

Json diagnostics_json(const Diagnostics& diagnostics) {
    Json list = Json::array();
    for (const auto& [severity, position, message] : diagnostics) {
        list.push_back({{"level", to_string(severity)},
                        {"file", position.file.string()},
                        {"line", position.line > 0 ? Json(position.line) : Json()},
                        {"message", printable(message)}});
    }
    return list;
}

}  // namespace xorjudge::report
