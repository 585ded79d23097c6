#include "contest/judging/test_case_details.hpp"

#include <algorithm>

#include "problem/samples.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_explained_failures = 20;

Json excerpt_to_json(const Excerpt& excerpt) {
    return {{"line", excerpt.line},
            {"before", printable_line(excerpt.before)},
            {"focus", printable_line(excerpt.focus)},
            {"after", printable_line(excerpt.after)}};
}

void add_difference(const TestResult& result, Json& json) {
    if (result.got.line == 0) return;
    json["expected"] = excerpt_to_json(result.expected);
    json["got"] = excerpt_to_json(result.got);
}

Json measurements_to_json(const std::string& name, const TestResult& result) {
    return {{"name", name},
            {"verdict", to_string(result.verdict)},
            {"cpu_ms", std::chrono::ceil<std::chrono::milliseconds>(result.cpu).count()},
            {"memory_kib", result.memory.whole_kib()}};
}

Json scored_result_to_json(const Problem& problem, const TestCase& test, const TestResult& result) {
    Json json = measurements_to_json(test.name, result);
    // A test case that is in several subtasks has no points of its own.
    if (problem.is_scored && !problem.scores_by_fractions) json["score"] = result.score;
    if (result.fraction < 1) json["fraction"] = result.fraction;
    return json;
}

void add_full_feedback(const Problem& problem, const TestCase& test, const TestResult& result, Json& json) {
    // A custom checker's message may give away the answer. The default checker's message only quotes the answer file.
    const bool would_reveal_answer =
        result.verdict == Verdict::WA && (problem.checker || !displays_real_answer(problem, test));
    const std::string message(trimmed((would_reveal_answer ? "" : result.message) + "\n" + result.team_message));
    if (!message.empty()) json["message"] = printable(message);
    if (!would_reveal_answer) add_difference(result, json);
    json["errors"] = printable(result.stderr_tail);
    if (!is_interactive(problem)) json["output"] = feedback_excerpt(Content::from_string(result.output));
    for (const auto& [extension, content] : displayed_files(problem, test)) {
        const char* key = extension == ".in" ? "input" : extension == ".ans" ? "answer" : "interaction";
        json[key] = feedback_excerpt(content);
    }
    if (!test.settings->hint.empty()) json["hint"] = printable(test.settings->hint);
    json["downloads"] = Json::array();
    for (const File& file : named_downloads(problem, test)) json["downloads"].push_back(file.name);
}

}  // namespace

std::string feedback_excerpt(const Content& output) {
    return printable(truncate_text(output.head(max_feedback_size + kib(1)), max_feedback_size.count));
}

Json test_cases_to_json(const Problem& problem, const TestResults& results, const Strings& outputs) {
    Json cases = Json::array();
    std::size_t failures = 0;
    std::size_t shared_failures = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (!results[i]) continue;
        const TestResult& result = *results[i];
        const TestCase& test = problem.cases[i];
        const bool has_failed = result.verdict != Verdict::AC;
        Json json = scored_result_to_json(problem, test, result);
        Json team = json;
        json["ordinal"] = i + 1;
        if (i < outputs.size() && !is_interactive(problem) && gives_full_feedback(test)) team["output"] = outputs[i];
        const bool is_shared = has_failed && result.verdict != Verdict::JE && gives_full_feedback(test) &&
                               ++shared_failures <= max_explained_failures;
        if (is_shared) add_full_feedback(problem, test, result, team);
        if (team.contains("output")) json["output"] = team["output"];
        if ((has_failed || result.fraction < 1) && ++failures <= max_explained_failures) {
            json["message"] = printable(result.message);
            json["errors"] = printable(result.stderr_tail);
            add_difference(result, json);
        }
        if (is_shared || is_sample(test)) json["team"] = std::move(team);
        cases.push_back(std::move(json));
    }
    return cases;
}

Json own_input_result_to_json(const TestResult& result) {
    Json json = measurements_to_json("your input", result);
    Json team = json;
    if (result.verdict != Verdict::JE) {
        team["message"] = printable(result.message);
        team["output"] = result.whole.output ? feedback_excerpt(*result.whole.output) : "";
        team["errors"] = printable(result.stderr_tail);
    }
    json["team"] = std::move(team);
    return json;
}

Json details_for_team(const Json& details, Verdict verdict, FeedbackLevel level) {
    Json cases = Json::array();
    std::size_t count = 0;
    bool has_failed = false;
    for (const Json& stored : details.at("cases")) {
        if (verdict == Verdict::JE || level == FeedbackLevel::verdict) break;
        const std::string case_verdict = text_member(stored, "verdict");
        const std::string numbered_name = "test case " + std::to_string(stored.value("ordinal", ++count));
        const bool is_first_failure = case_verdict != "AC" && !std::exchange(has_failed, true);
        if (stored.contains("team")) {
            cases.push_back(stored.at("team"));
        } else if (text_member(stored, "name").starts_with("sample/") && case_verdict != "JE") {
            // A report of version 0.1 has no "team", and the message of a WA in it may be a checker's message for the
            // jury.
            Json& sample = cases.emplace_back(stored);
            if (case_verdict == "WA" && !stored.contains("got")) sample.erase("message");
        } else if (level == FeedbackLevel::all_tests) {
            cases.push_back({{"name", numbered_name},
                             {"verdict", case_verdict},
                             {"cpu_ms", member(stored, "cpu_ms")},
                             {"memory_kib", member(stored, "memory_kib")}});
        } else if (level == FeedbackLevel::first_failure && is_first_failure) {
            cases.push_back({{"name", numbered_name}, {"verdict", case_verdict}});
        }
    }
    return {{"message", verdict == Verdict::CE ? details.at("message") : Json("")}, {"cases", cases}};
}

std::optional<Content> find_shared_file(const Problem& problem, const Json& team_details, const std::string& name) {
    for (const Json& stored : team_details.at("cases")) {
        const Json& downloads = member(stored, "downloads");
        if (std::find(downloads.begin(), downloads.end(), name) == downloads.end()) continue;
        const auto test = std::ranges::find(problem.cases, text_member(stored, "name"), &TestCase::name);
        if (test == problem.cases.end() || !gives_full_feedback(*test)) continue;
        const Files files = named_downloads(problem, *test);
        if (const File* file = find_file(files, name)) return file->content;
    }
    return std::nullopt;
}

}  // namespace xorjudge::contest
