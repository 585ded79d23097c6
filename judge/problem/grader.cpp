#include "problem/grader.hpp"

#include "problem/file_kinds.hpp"
#include "problem/problem.hpp"

namespace xorjudge {

std::string language_code_of(const fs::path& name) {
    static const std::map<std::string, std::string> codes{
        {".c", "c"},         {".java", "java"},  {".py", "python3"}, {".py3", "python3"},
        {".py2", "python2"}, {".pas", "pascal"}, {".kt", "kotlin"},  {".rs", "rust"},
        {".go", "go"},       {".cs", "csharp"},  {".hs", "haskell"}, {".js", "javascript"}};
    if (is_cpp_source(name)) return "cpp";
    const auto found = codes.find(lowercase(name.extension().string()));
    return found == codes.end() ? "" : found->second;
}

Grader grader_for(const Problem& problem, const std::string& language_code) {
    const auto own = problem.graders.find(language_code);
    const auto fallback = problem.graders.find("default");
    if (own == problem.graders.end()) return fallback == problem.graders.end() ? Grader{} : fallback->second;
    Grader grader = own->second;
    if (fallback == problem.graders.end() || !problem.conventions.default_includes_for_all) return grader;
    for (const File& file : fallback->second.files) {
        if (find_file(grader.files, file.name) == nullptr) grader.files.push_back(file);
    }
    return grader;
}

std::string find_imported_name(const Grader& grader, const Strings& names) {
    Strings imported;
    for (const File& file : grader.files) {
        if (!file.name.ends_with(".py")) continue;
        for (const std::string& line : split(without_byte_order_mark(file.content.head(mib(1))), '\n')) {
            const Strings words = split_words(replace_all(line.substr(0, line.find_first_of("#;")), ",", " "));
            if (words.size() < 2) continue;
            if (words[0] == "from") imported.push_back(words[1]);
            if (words[0] == "import") imported.insert(imported.end(), words.begin() + 1, words.end());
        }
    }
    for (const std::string& name : names) {
        if (is_one_of(name, imported) && find_file(grader.files, name + ".py") == nullptr) return name;
    }
    return {};
}

void set_graders(Problem& problem, const Files& files, const std::string& entry_stem,
                 const std::string& submission_name) {
    for (const File& entry : files) {
        const std::string code = language_code_of(entry.name);
        if (code.empty() || fs::path(entry.name).stem() != entry_stem || problem.graders.contains(code)) continue;
        Grader& grader = problem.graders[code] = {.submission_name = submission_name, .entry = entry.name};
        for (const File& file : files) {
            const bool is_its_header = is_header(file.name) && is_c_or_cpp_source(entry.name);
            if (is_its_header || language_code_of(file.name) == code) put_file(grader.files, file);
        }
        problem.languages.push_back(code);
    }
}

}  // namespace xorjudge
