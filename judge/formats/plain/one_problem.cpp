// Archives often hold the tests of a whole round. Judging a program on all of them would give a wrong verdict.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/plain/steps.hpp"

namespace xorjudge::formats::plain {
namespace {

constexpr const char* one_problem_advice = "If they all belong to one problem, move them into a folder named secret";

bool declares_one_problem(const std::string& folder) {
    return is_test_folder_name(folder) && has_word(folder, Meaning::group);
}

// The path of the last folder that may be named after a problem.
std::string problem_folder(const TestFile& input) {
    std::string path;
    std::string found;
    for (const std::string& name : input.folders) {
        if (declares_one_problem(name)) break;
        path += name + "/";
        const bool is_for_one_test = parse_integer(name) && !has_word(input.stem, Meaning::number);
        if (!is_test_folder_name(name) && !is_for_one_test) found = path;
    }
    return found;
}

void check_folder_names(const TestFolder& folder, const std::vector<TestPair>& pairs) {
    std::set<std::string> problems;
    std::set<std::string> numbered;  // such as 1/ and 2/, which are subtasks in some archives and problems in others
    for (const TestPair& pair : pairs) {
        const Strings& folders = pair.input.folders;
        const std::string name = problem_folder(pair.input);
        if (!name.empty() || !pair.is_sample) problems.insert(name.empty() ? "./" : name);
        if (!folders.empty() && has_word(folders.back(), Meaning::number) &&
            has_word(pair.input.stem, Meaning::number) && std::ranges::none_of(folders, declares_one_problem))
            numbered.insert(join(folders, "/") + "/");
    }
    if (problems.size() > 1)
        folder.fail("", fmt::format("the tests in {} seem to belong to different problems; name the folder of one "
                                    "problem. {}",
                                    short_list({problems.begin(), problems.end()}), one_problem_advice));
    if (numbered.size() > 1)
        folder.note(fmt::format("the tests in {} are judged together, as one problem",
                                short_list({numbered.begin(), numbered.end()})));
}

// The start of the stem that may name a problem: "paint" in paint.g2 and paint_sample1, and "s1" in CCC's s1.2-01.
std::string problem_prefix(const std::string& stem) {
    const std::vector<Word> words = words_of(stem);
    const bool has_numbered_start =
        words.size() > 2 && words[1].meaning == Meaning::number && words[2].start > words[1].end();
    if (has_numbered_start && (is_one_of(words[0].text, {"j", "p", "q", "prob", "problem", "task"}) ||
                               (words[0].text == "s" && stem[words[1].end()] == '.')))
        return words[0].text + words[1].text;
    std::string prefix;
    for (const Word& word : words) {
        const bool ends_name = !prefix.empty() && (word.text.size() == 1 || stem[word.start - 1] == '.');
        if (word.meaning != Meaning::unknown || ends_name) break;
        prefix += word.text;
    }
    return prefix;
}

// star1.in and path1.in could be two kinds of test or two problems. Beside random1.in or sample1.in they are kinds.
void check_file_names(const TestFolder& folder, const std::vector<TestPair>& pairs) {
    std::map<std::string, std::string> examples;  // by the prefix
    std::set<std::string> numbered_prefixes;
    bool names_kinds = false;
    for (const TestPair& pair : pairs) {
        const TestFile& input = pair.input;
        if (std::ranges::any_of(input.folders, declares_one_problem)) continue;
        const std::string prefix = problem_prefix(input.stem);
        if (prefix.empty()) {
            names_kinds = names_kinds || pair.is_sample || has_word(input.stem, Meaning::description);
            continue;
        }
        examples.emplace(prefix, input.path);
        if (has_word(input.stem, Meaning::number) && !input.is_marked_by_folder) numbered_prefixes.insert(prefix);
    }
    if (examples.size() < 2) return;
    Strings paths;
    for (const auto& [prefix, path] : examples) paths.push_back(path);
    if (numbered_prefixes.size() > 1 && !names_kinds)
        folder.fail("", fmt::format("{} seem to belong to different problems; give each problem its own folder. {}",
                                    short_list(paths), one_problem_advice));
    folder.note(fmt::format("{} are judged together, as one problem", short_list(paths)));
}

}  // namespace

void require_one_problem(const TestFolder& folder, const std::vector<TestPair>& pairs) {
    check_folder_names(folder, pairs);
    check_file_names(folder, pairs);
}

}  // namespace xorjudge::formats::plain
