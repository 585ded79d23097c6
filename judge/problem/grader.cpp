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
