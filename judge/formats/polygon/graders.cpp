// Reads the resources that Polygon builds into every solution, and the materials that contestants get.
#include "base/cpp_directives.hpp"
#include "formats/polygon/problem_xml.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats {
namespace {

// `for-types` is a list of patterns for Polygon's names of compilers, such as "cpp.*;java*".
Strings resource_languages(const ProblemXml& xml, Node file) {
    const std::vector<std::pair<std::string, std::string>> codes{
        {"cpp", "cpp"},        {"c.", "c"},      {"python.2", "python2"}, {"python.pypy2", "python2"},
        {"python", "python3"}, {"java", "java"}, {"kotlin", "kotlin"},    {"pas", "pascal"},
        {"rust", "rust"},      {"go", "go"}};
    Strings languages;
    const std::string patterns = replace_all(replace_all(file.attribute("for-types").value(), ";", " "), ",", " ");
    for (const std::string& pattern : split_words(patterns)) {
        const auto known =
            std::ranges::find_if(codes, [&](const auto& code) { return pattern.starts_with(code.first); });
        if (known != codes.end()) languages.push_back(known->second);
    }
    if (!languages.empty()) return languages;
    const fs::path path = xml.path(file);
    const std::string code = is_header(path) ? "cpp" : language_code_of(path);
    if (code.empty()) xml.fail(file, "this file is built into solutions, but for no known language; set its for-types");
    return {code};
}

// In Polygon a grader may include any resource, such as testlib.h.
void add_included_resources(Grader& grader, const Files& resources) {
    for (std::size_t i = 0; i < grader.files.size(); ++i) {
        for (const std::string& name : included_headers(grader.files[i].content.head(mib(16)))) {
            const File* header = find_file(resources, name);
            if (header != nullptr && find_file(grader.files, name) == nullptr) grader.files.push_back(*header);
        }
    }
}

// Polygon starts a Python grader from main.py. Packages that were made for CMS too call it grader.py.
void name_entry_and_submission(Grader& grader, const std::string& code, const std::string& short_name) {
    // In C and C++ the linker finds main(), and a file named grader.cpp may be only a library.
    if (code == "c" || code == "cpp") return;
    for (const char* stem : {"main", "grader", "stub"}) {
        for (const File& file : grader.files) {
            const bool fits = lowercase(fs::path(file.name).stem().string()) == stem;
            if (fits && grader.entry.empty() && !language_code_of(file.name).empty()) grader.entry = file.name;
        }
    }
    if (!code.starts_with("python")) return;
    grader.submission_name = find_imported_name(grader, {"solution", short_name});
    if (grader.submission_name.empty()) grader.submission_name = "solution";
}

}  // namespace

void read_polygon_materials(const ProblemXml& xml, Problem& problem) {
    for (const Node material : xml.root.child("materials").children("material")) {
        // Other materials are published with the editorial, or never.
        if (!has_substring(lowercase(material.attribute("publish").value()), "statement")) continue;
        errors_as_warnings(problem, [&] {
            const fs::path path = xml.path(material);
            if (xml.dir.has_file(path)) put_file(problem.attachments, {path.filename(), xml.dir.file(path)});
        });
    }
}

void read_polygon_graders(const ProblemXml& xml, Problem& problem) {
    for (const Node file : xml.root.child("files").child("resources").children("file")) {
        if (!file.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
        const fs::path path = xml.path(file);
        if (!xml.dir.has_file(path)) xml.fail(file, fmt::format("the grader's file {} is missing", path.string()));
        for (const std::string& code : resource_languages(xml, file)) {
            put_file(problem.graders[code].files, {path.filename(), xml.dir.file(path)});
        }
    }
    if (problem.graders.empty()) return;
    for (auto& [code, grader] : problem.graders) {
        add_included_resources(grader, problem.shared_headers);
        name_entry_and_submission(grader, code, xml.root.attribute("short-name").value());
        problem.languages.push_back(code);
    }
    // A jury solution in another language shows that a whole program is allowed there.
    for (const JurySolution& solution : problem.jury_solutions) {
        const Source& source = solution.source;
        const std::string code = source.language.empty() ? language_code_of(source.path) : source.language;
        if (!code.empty() && !is_one_of(code, problem.languages)) problem.languages.push_back(code);
    }
}

}  // namespace xorjudge::formats
