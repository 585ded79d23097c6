#include "contest/judging/test_case_details.hpp"

#include <algorithm>

#include "formats/samples.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t most_failures_explained = 20;

Json excerpt_object(const Excerpt& excerpt) {
    return {{"line", excerpt.line},
            {"before", printable_line(excerpt.before)},
            {"focus", printable_line(excerpt.focus)},
            {"after", printable_line(excerpt.after)}};
}

void add_difference(const CaseResult& result, Json& shown) {
    if (result.got.line == 0) return;
    shown["expected"] = excerpt_object(result.expected);
    shown["got"] = excerpt_object(result.got);
}

Json measurements_of(const Problem& problem, const Case& test, const CaseResult& result) {
    Json shown{{"name", test.name},
               {"verdict", name_of(result.verdict)},
               {"cpu_ms", std::chrono::ceil<std::chrono::milliseconds>(result.cpu).count()},
               {"memory_kib", result.memory.whole_kib()}};
    if (problem.scoring) shown["score"] = result.score;
    return shown;
}

void add_full_feedback(const Problem& problem, const Case& test, const CaseResult& result, Json& shown) {
    // A WA is explained by a checker, which knows the answer. The default one tells nothing but a piece of that.
    const bool tells_secrets =
        result.verdict == Verdict::WA && (problem.checker || !displays_real_answer(problem, test));
    const std::string message(trimmed((tells_secrets ? "" : result.message) + "\n" + result.team_message));
    if (!message.empty()) shown["message"] = printable(message);
    if (!tells_secrets) add_difference(result, shown);
    shown["errors"] = printable(result.errors);
    if (!problem.interactive) shown["output"] = start_of(Content::of(result.output));
    for (const auto& [extension, content] : displayed_files(problem, test)) {
        const char* key = extension == ".in" ? "input" : extension == ".ans" ? "answer" : "interaction";
        shown[key] = start_of(content);
    }
    if (!test.settings->hint.empty()) shown["hint"] = printable(test.settings->hint);
    shown["downloads"] = Json::array();
    for (const File& file : named_downloads(problem, test)) shown["downloads"].push_back(file.name);
}

// A report of version 0.1 has no "team", and the message of a WA in it may be a checker's message for the judges.
Json team_part_of_older_sample(Json shown) {
    if (text_member(shown, "verdict") == name_of(Verdict::WA) && !shown.contains("got")) shown.erase("message");
    return shown;
}

}  // namespace

std::string start_of(const Content& output) {
    return printable(clipped(output.head(longest_feedback + kib(1)), longest_feedback.count));
}

Json case_objects(const Problem& problem, const CaseResults& results, const Words& outputs) {
    Json cases = Json::array();
    std::size_t failures = 0;
    std::size_t shared_failures = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (!results[i]) continue;
        const CaseResult& result = *results[i];
        const Case& test = problem.cases[i];
        const bool has_failed = result.verdict != Verdict::AC;
        Json shown = measurements_of(problem, test, result);
        Json team = shown;
        if (i < outputs.size() && !problem.interactive && gives_full_feedback(test)) team["output"] = outputs[i];
        const bool is_shared = has_failed && result.verdict != Verdict::JE && gives_full_feedback(test) &&
                               ++shared_failures <= most_failures_explained;
        if (is_shared) add_full_feedback(problem, test, result, team);
        if (team.contains("output")) shown["output"] = team["output"];
        if (has_failed && ++failures <= most_failures_explained) {
            shown["message"] = printable(result.message);
            shown["errors"] = printable(result.errors);
            add_difference(result, shown);
        }
        if (is_shared || is_sample(test)) shown["team"] = std::move(team);
        cases.push_back(std::move(shown));
    }
    return cases;
}

Json details_for_team(const Json& details, Verdict verdict) {
    Json cases = Json::array();
    for (const Json& one : details.at("cases")) {
        if (verdict == Verdict::JE) break;
        if (one.contains("team")) {
            cases.push_back(one.at("team"));
        } else if (text_member(one, "name").starts_with("sample/") && text_member(one, "verdict") != "JE") {
            cases.push_back(team_part_of_older_sample(one));
        }
    }
    return {{"message", verdict == Verdict::CE ? details.at("message") : Json("")}, {"cases", cases}};
}

std::optional<Content> shared_file(const Problem& problem, const Json& team_details, const std::string& name) {
    for (const Json& one : team_details.at("cases")) {
        const Json& downloads = member(one, "downloads");
        if (std::find(downloads.begin(), downloads.end(), name) == downloads.end()) continue;
        const auto test = std::ranges::find(problem.cases, text_member(one, "name"), &Case::name);
        if (test == problem.cases.end() || !gives_full_feedback(*test)) continue;
        const Files files = named_downloads(problem, *test);
        if (const File* file = find_file(files, name)) return file->content;
    }
    return std::nullopt;
}

}  // namespace xorjudge::contest
