// The role is in the extension (1.in), in another word of the name (input1.txt, I.1, task.in.1a), or in a folder.
#include "formats/plain/test_file.hpp"

#include <algorithm>
#include <vector>

namespace xorjudge::formats::plain {
namespace {

std::string without_word(const std::string& name, const Word& word) {
    const char* separators = ".-_ ";
    std::string before = name.substr(0, word.start);
    const std::string after = name.substr(word.end());
    const std::size_t rest = std::min(after.find_first_not_of(separators), after.size());
    if (rest == after.size()) return before.erase(before.find_last_not_of(separators) + 1);
    const bool is_separated = before.empty() || before.find_last_of(separators) == before.size() - 1;
    return before + (is_separated ? after.substr(rest) : after);
}

// The word that makes it a folder of inputs or of answers. A folder named sol holds programs.
std::optional<Word> role_word_of_folder(const std::string& name) {
    if (!is_test_folder_name(name)) return std::nullopt;
    for (const Word& word : words_of(name)) {
        if (word.is_role() && !is_one_of(word.text, {"sol", "res"})) return word;
    }
    return std::nullopt;
}

bool follows_dot(const std::string& name, const Word& word) {
    return word.start > 0 && name[word.start - 1] == '.';
}

// The last word for a role that follows a dot, or else the first one.
std::optional<Word> role_word_of_file(const std::string& name) {
    std::optional<Word> found;
    for (Word& word : words_of(name)) {
        const std::size_t next = word.end() + (name[word.end()] == '.' ? 1 : 0);
        const bool is_numbered_part = (word.start == 0 || follows_dot(name, word)) && is_digit(name[next]);
        if (word.text == "i" && is_numbered_part) word.meaning = Meaning::input;
        if (word.text == "o" && is_numbered_part) word.meaning = Meaning::answer;
        if (word.text == "a" && follows_dot(name, word) && word.end() == name.size()) word.meaning = Meaning::answer;
        if (word.is_role() && (!found || follows_dot(name, word))) found = word;
    }
    return found;
}

// Whether the name has no extension, or one such as .in, .1a or .out3.
bool has_data_extension(const std::string& name, const std::optional<Word>& role) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos) return true;
    if (is_digit(name[dot + 1])) return !lowercase(name).ends_with(".7z");
    return role && role->start == dot + 1 && (role->end() == name.size() || is_digit(name[role->end()]));
}

}  // namespace

std::string TestFile::test_name() const {
    Strings parts = folders;
    if (!stem.empty()) parts.push_back(stem);
    return join(parts, "/");
}

Meaning folder_role(const std::string& path) {
    Strings folders = split(path, '/');
    folders.pop_back();
    Meaning role = Meaning::unknown;
    for (const std::string& folder : folders) {
        if (const auto word = role_word_of_folder(folder)) role = word->meaning;
    }
    return role;
}

std::optional<TestFile> as_test_file(const std::string& path, bool folders_decide) {
    TestFile file{.path = path, .folders = split(path, '/')};
    std::string name = file.folders.back();
    file.folders.pop_back();
    const std::string lower = lowercase(name);
    if (lower.starts_with("readme") || is_one_of(lower, {"makefile", "makefile.in", "manifest.in", "config.h.in"}))
        return std::nullopt;
    const bool is_text = lower.ends_with(".txt") || lower.ends_with(".dat");
    if (is_text) name.resize(name.size() - 4);
    for (std::string& folder : file.folders) {
        if (const auto word = role_word_of_folder(folder)) folder = without_word(folder, *word);
    }
    std::erase(file.folders, "");

    const std::optional<Word> word = role_word_of_file(name);
    const bool is_data = is_text || has_data_extension(name, word);
    const bool is_extension = word && follows_dot(name, *word) && word->end() == name.size();
    const Meaning by_folder = folder_role(path);
    const bool is_answer_among_inputs = is_extension && word->meaning == Meaning::answer && by_folder == Meaning::input;
    const bool is_numbered = has_word(path, Meaning::number);
    if (by_folder != Meaning::unknown && (folders_decide ? !is_answer_among_inputs : is_data && !word)) {
        file.stem = is_extension ? without_word(name, *word) : name;
        file.role = by_folder;
        file.is_certain = is_data && (folders_decide || is_numbered);
        file.is_marked_by_folder = !is_extension;
        return file;
    }
    if (!is_data) return std::nullopt;
    file.stem = word ? without_word(name, *word) : name;
    file.role = word ? word->meaning : Meaning::unknown;
    file.is_certain = word && (is_extension || (is_numbered && !is_one_of(word->text, {"sol", "res", "exp", "ok"})));
    return file;
}

}  // namespace xorjudge::formats::plain
