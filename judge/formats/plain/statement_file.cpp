// Finds the statement. A contest shows it to the teams, so a file is taken only if its whole path says that it is one.
#include <algorithm>
#include <optional>

#include "base/case_folding.hpp"
#include "formats/plain/steps.hpp"

namespace xorjudge::formats::plain {
namespace {

// The words of a name, with a space before and after each: " xor swap " for "Xor-Swap".
std::string spaced_words(const std::string& name) {
    std::string spaced = " ";
    for (const Word& word : words_of(fold_case_and_accents(name))) spaced += word.text + " ";
    return spaced;
}

bool means_statement(const std::string& word) {
    static const Strings words = split_words(fold_case_and_accents(
        "statement statements problem task description aufgabe aufgabenstellung opgave oppgave uppgift tehtävä "
        "ülesanne uzdevums užduotis sąlyga énoncé sujet problème enunciado problema tarea testo enunț cerința treść "
        "tresc zadanie zadání zadatak naloga feladat soru soal đề đềbài debai uslovie zadacha εκφώνηση условие "
        "условия задача задание умова завдання 题面 题目 题目描述 題面 題目 題目敘述 問題 問題文 문제 지문 โจทย์ سوال"));
    return is_one_of(word, words);
}

// No such list is complete. It only keeps a folder's name from being taken for the task's name.
bool may_mean_solution(const std::string& name) {
    static const Strings words = split_words("sol sols ans answer answers hint hints note notes review tut opr");
    static const Strings parts = split_words(fold_case_and_accents(
        "readme license solut soluz soluc editorial analys analiz analis tutorial spoiler explan writeup walkthrough "
        "lösung loesung løsning lösning oplossing corrigé ratkaisu lahendus megoldás omówieni opracowani rozwiąza "
        "řešení rješenj rešenj rešit çözüm pembahasan giải razbor reshen λύση разбор решени розбір розв анализ "
        "题解 題解 解説 解说 解說 解答 解析 解法 答案 해설 풀이 เฉลย"));
    const std::string spaced = spaced_words(name);
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return has_substring(spaced, " " + word + " "); }) ||
           std::ranges::any_of(parts, [&](const std::string& part) { return has_substring(spaced, part); });
}

// The folders that hold all test cases, from the outside in.
Strings folders_of_all_tests(const std::vector<TestPair>& pairs) {
    Strings common = split(pairs.front().input.path, '/');
    common.pop_back();
    for (const TestPair& pair : pairs) {
        const Strings parts = split(pair.input.path, '/');
        common.erase(std::ranges::mismatch(common, parts).in1, common.end());
    }
    return common;
}

// "paint" if every input has a name such as paint.1.in. Otherwise it is empty.
std::string first_word_of_all_tests(const std::vector<TestPair>& pairs) {
    const auto first_word = [](const TestPair& pair) {
        const std::vector<Word> words = words_of(pair.input.stem);
        return !words.empty() && words.front().meaning == Meaning::unknown ? words.front().text : "";
    };
    const std::string word = first_word(pairs.front());
    return std::ranges::all_of(pairs, [&](const TestPair& pair) { return first_word(pair) == word; }) ? word : "";
}

// Decides by a document's path whether it is a statement.
class StatementNames {
public:
    StatementNames(const std::string& id, const std::vector<TestPair>& pairs)
        : test_folders_(folders_of_all_tests(pairs)) {
        Strings names = test_folders_;
        names.insert(names.end(), {id, first_word_of_all_tests(pairs)});
        for (const std::string& name : names) {
            const bool names_the_tests = is_test_folder_name(name) && !has_word(name, Meaning::number);
            if (names_the_tests || may_mean_solution(name)) continue;
            // The Polish olympiad's statement for the task abc is abczad.pdf.
            task_names_.insert(task_names_.end(), {spaced_words(name), spaced_words(name + "zad")});
        }
    }

    // `stem` has no extension and no language.
    bool fits(const std::string& path, const std::string& stem) const {
        Strings folders = split(path, '/');
        folders.pop_back();
        const auto is_harmless = [&](const std::string& name) {
            return is_one_of(name, test_folders_) || is_one_of(lowercase(name), {"doc", "docs"}) || says_so(name);
        };
        // A file such as paint.txt may be a test.
        const bool is_text = document_kind(path) == DocumentKind::text;
        return (is_text ? has_only_statement_words(spaced_words(stem)) : says_so(stem)) &&
               std::ranges::all_of(folders, is_harmless);
    }

private:
    static bool has_only_statement_words(const std::string& spaced) {
        const Strings words = split_words(spaced);
        return !words.empty() && std::ranges::all_of(words, means_statement);
    }

    // It has only the task's name and words for a statement, as "paint-statement" has.
    bool says_so(const std::string& name) const {
        const std::string spaced = spaced_words(name);
        return has_only_statement_words(spaced) || std::ranges::any_of(task_names_, [&](const std::string& task) {
                   return has_only_statement_words(replace_all(spaced, task, " task "));
               });
    }

    Strings test_folders_;
    Strings task_names_;  // as spaced_words()
};

}  // namespace

void read_statement(const TestFolder& folder, const std::vector<TestPair>& pairs) {
    const StatementNames names(folder.problem.id, pairs);
    for (const fs::path path : folder.files) {
        const std::optional<DocumentKind> kind = document_kind(path);
        if (!kind || folder.explained.contains(path)) continue;
        const std::string suffix = path.stem().extension();  // ".en" in statement.en.md
        const bool has_language = suffix.size() == 3 && !has_word(suffix, Meaning::number);
        if (!names.fits(path, has_language ? path.stem().stem() : path.stem()) || !folder.dir.has_file(path)) continue;
        const std::string language = has_language ? lowercase(suffix.substr(1)) : "";
        add_document(folder.problem.statements, {.language = language, .file = path, .kind = *kind});
        folder.explained.insert(path);
    }
}

}  // namespace xorjudge::formats::plain
