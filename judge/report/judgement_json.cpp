#include "report/judgement_json.hpp"

#include "report/json_value.hpp"

namespace xorjudge {
namespace {

// As text, case by case: a tree of 100,000 cases would take more memory than all the judging.
template <class NameOf>
std::string with_cases(const Json& head, const CaseResults& results, const NameOf& name_of_case) {
    std::string text = dumped(head);
    text.pop_back();
    text += R"(,"cases":[)";
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (!results[i]) continue;
        const CaseResult& result = *results[i];
        if (text.back() != '[') text += ',';
        text += dumped({{"name", name_of_case(i)},
                        {"verdict", name_of(result.verdict)},
                        {"cpu_ms", milliseconds(result.cpu)},
                        {"wall_ms", milliseconds(result.wall)},
                        {"memory_kib", result.memory.whole_kib()},
                        {"message", printable(result.message)},
                        {"stderr", printable(result.errors)}});
    }
    return text + "]}";
}

std::string example_json(const Review& review, const ExampleReview& example) {
    const auto& judgement = example.judgement;
    const Json head{{"path", example.name},
                    {"language", example.language.empty() ? Json() : Json(example.language)},
                    {"language_name", example.language_name.empty() ? Json() : Json(example.language_name)},
                    {"verdict", judgement ? Json(name_of(judgement->verdict)) : Json()},
                    {"score", judgement ? or_null(judgement->score) : Json()},
                    {"declared", example.is_declared},
                    {"as_expected", judgement ? Json(example.unmet.empty()) : Json()},
                    {"message", printable(judgement ? join(example.unmet, "\n") : example.not_run)}};
    return with_cases(head, judgement ? judgement->cases : CaseResults{},
                      [&](std::size_t i) { return review.case_names[i]; });
}

Json noise_json(const TimingNoise& noise) {
    return {{"runs", noise.runs}, {"median_ms", to_seconds(noise.median) * 1000}, {"spread", noise.spread}};
}

}  // namespace

std::string submission_json(const JudgedSubmission& judged, const std::optional<Explanation>& explanation) {
    const Problem& problem = judged.prepared.problem;
    const Judgement& judgement = judged.judgement;
    Json groups = Json::array();
    for (std::size_t g = secret_group + 1; judgement.score && g < judgement.group_scores.size(); ++g) {
        groups.push_back({{"name", problem.groups[g].name},
                          {"score", judgement.group_scores[g]},
                          {"max_score", or_null(problem.groups[g].max_score)}});
    }
    Json head{{"problem", problem.id},
              {"submission", judged.source.path.string()},
              {"language", judged.language.id},
              {"language_name", judged.language_name},
              {"verdict", name_of(judgement.verdict)},
              {"score", or_null(judgement.score)},
              {"message", printable(judgement.message)},
              {"time_limit_ms", milliseconds(judged.time_limit)},
              {"memory_limit_kib", (problem.limits.memory + judged.language.allowance).whole_kib()},
              {"groups", groups}};
    if (explanation) head["explanation"] = explanation_json(*explanation);
    return with_cases(head, judgement.cases, [&](std::size_t i) { return problem.cases[i].name; });
}

std::string run_json(const Words& submissions) {
    return R"({"results":[)" + join(submissions, ",") + "]}\n";
}

std::string verify_json(const std::vector<Review>& reviews) {
    Words problems;
    for (const Review& review : reviews) {
        Words examples;
        for (const ExampleReview& example : review.examples) examples.push_back(example_json(review, example));
        std::string head =
            dumped({{"problem", review.id},
                    {"ok", review.is_ok()},
                    {"time_limit_ms", review.time_limit ? Json(milliseconds(*review.time_limit)) : Json()},
                    {"suggested_time_limit_ms",
                     review.suggested_time_limit ? Json(milliseconds(*review.suggested_time_limit)) : Json()},
                    {"format", review.format ? Json(name_of(*review.format)) : Json()},
                    {"root", review.format ? Json(review.root.string()) : Json()},
                    {"answers_by", review.answers_by},
                    {"diagnostics", diagnostics_json(review.diagnostics)}});
        head.pop_back();
        problems.push_back(head + R"(,"submissions":[)" + join(examples, ",") + "]}");
    }
    return R"({"problems":[)" + join(problems, ",") + "]}\n";
}

std::string generate_json(const Problem& problem) {
    Json cases = Json::array();
    for (const Case& test : problem.cases) {
        cases.push_back({{"name", test.name},
                         {"input_bytes", test.input->size().count},
                         {"answer_bytes", test.answer->size().count}});
    }
    return dumped({{"problem", problem.id}, {"cases", cases}}) + "\n";
}

std::string doctor_json(const HostReport& host) {
    Json languages = Json::array();
    for (const LanguageCheck& language : host.languages) {
        constexpr std::array statuses{"works", "missing", "broken", "untried"};
        languages.push_back({{"id", language.id},
                             {"name", language.name},
                             {"status", statuses.at(static_cast<std::size_t>(language.status))},
                             {"tool", language.tool.empty() ? Json() : Json(language.tool.string())},
                             {"message", printable(language.message)}});
    }
    return dumped({{"sandbox", {{"level", name_of(host.sandbox.level)}, {"reason", host.sandbox.reason}}},
                   {"workers", host.workers},
                   {"languages", languages},
                   {"timing_noise", {{"alone", noise_json(host.alone)}, {"crowded", noise_json(host.crowded)}}}}) +
           "\n";
}

std::string cache_json(const fs::path& folder, const CacheUsage& usage, Bytes capacity) {
    return dumped({{"folder", folder.string()},
                   {"size_bytes", usage.size.count},
                   {"capacity_bytes", capacity.count},
                   {"records", usage.records},
                   {"blobs", usage.blobs}}) +
           "\n";
}

std::string error_json(std::string_view kind, const std::string& message, const Diagnostics& diagnostics) {
    return dumped(
               {{"error",
                 {{"kind", kind}, {"message", printable(message)}, {"diagnostics", diagnostics_json(diagnostics)}}}}) +
           "\n";
}

Json diagnostics_json(const Diagnostics& diagnostics) {
    Json list = Json::array();
    for (const auto& [severity, position, message] : diagnostics) {
        list.push_back({{"level", name_of(severity)},
                        {"file", position.file.string()},
                        {"line", position.line > 0 ? Json(position.line) : Json()},
                        {"message", printable(message)}});
    }
    return list;
}

}  // namespace xorjudge
