// What contestants get: the statements in statement/ or testo/, their examples, and the attachments in att/.
//
// 'public_testcases' makes no test case a sample. In CMS it shows the results of test cases, and never their data.
#include <fmt/core.h>

#include <algorithm>

#include "formats/cms/programs.hpp"
#include "formats/cms/reader_steps.hpp"
#include "formats/registry.hpp"

namespace xorjudge::formats::cms {
namespace {

constexpr std::size_t max_examples = 100;
constexpr Bytes max_example_size = mib(1);

struct Example {
    Content input;
    Content output;
};

// Links to what task-maker builds, such as a PDF or input/input0.txt, lead nowhere in a fresh checkout.
bool is_broken_link(const PackageDir& dir, const fs::path& path) {
    return !link_target(dir, path).empty() && !path_exists(dir.locate(path));
}

Strings usable_names(PackageDir& dir, const fs::path& folder) {
    Strings names = dir.names(folder);
    std::erase_if(names, [&](const std::string& name) { return is_broken_link(dir, folder / name); });
    std::ranges::sort(names, natural_less);
    return names;
}

// The language of a file such as "english.tex" or "soluzione_ita.tex" is its last word.
std::string language_in_name(const std::string& stem) {
    const std::string word = split(replace_all(stem, "-", "_"), '_').back();
    if (is_one_of(word, {"en", "eng", "it", "ita"})) return word.substr(0, 2);
    const std::string code = language_code(word);
    return code == word ? "" : code;
}

void read_documents(PackageDir& dir, const fs::path& folder, const TaskYaml& yaml, Problem& problem) {
    const Yaml* primary = yaml.find("primary_language");
    const std::string folder_language = folder == "testo" ? "it" : "";
    const std::string primary_language = primary != nullptr ? primary->text() : folder_language;
    Documents statements;
    for (const fs::path name : usable_names(dir, folder)) {
        const std::string stem = lowercase(name.stem().string());
        const std::string language = language_in_name(stem);
        const bool is_primary = folder != "editorial" && is_one_of(stem, {"statement", "testo", lowercase(yaml.name)});
        const bool is_translation = !language.empty() && stem.find_first_of("_-") == std::string::npos;
        const bool is_editorial =
            stem.starts_with("solu") || stem.starts_with("editorial") || (folder == "editorial" && is_translation);
        const auto kind = document_kind(name);
        if (!kind || kind == DocumentKind::text || !(is_editorial || is_primary || is_translation)) continue;
        errors_as_warnings(problem, [&] {
            if (!dir.has_file(folder / name)) return;
            Document document{.language = language.empty() || is_primary ? primary_language : language,
                              .file = folder / name,
                              .kind = *kind};
            if (is_editorial && !is_primary) return add_document(problem.editorials, std::move(document));
            statements.push_back(std::move(document));
        });
    }
    std::ranges::stable_partition(statements, [&](const Document& one) { return one.language == primary_language; });
    for (Document& statement : statements) add_document(problem.statements, std::move(statement));
}

// Pairs such as NAME.input0.txt and NAME.output0.txt.
std::vector<Example> find_examples(PackageDir& dir, const fs::path& folder) {
    const Strings names = usable_names(dir, folder);
    std::vector<Example> examples;
    for (const std::string& name : names) {
        const std::size_t word = name.rfind("input");
        if (word == std::string::npos || !name.ends_with(".txt") || examples.size() == max_examples) continue;
        const std::string output = name.substr(0, word) + "output" + name.substr(word + 5);
        if (!std::ranges::binary_search(names, output, natural_less)) continue;
        if (dir.has_file(folder / name) && dir.has_file(folder / output) &&
            dir.file(folder / name).size() <= max_example_size)
            examples.push_back({.input = dir.file(folder / name), .output = dir.file(folder / output)});
    }
    return examples;
}

void make_sample(TestCase& test, std::size_t number, std::size_t count) {
    test.kind = TestKind::sample;
    test.name = fmt::format("sample/{:0{}}", number, std::to_string(count).size());
}

// A test case with the same input as an example is a sample. The other examples are only shown.
void add_samples(const std::vector<Example>& examples, Problem& problem) {
    std::multimap<Bytes, TestCase*> by_size;
    for (TestCase& test : problem.cases) {
        if (test.input && !examples.empty()) by_size.emplace(test.input->size(), &test);
    }
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const Example& example = examples[i];
        const std::string text = example.input.text();
        const auto [first, last] = by_size.equal_range(example.input.size());
        const auto same = std::find_if(first, last, [&](const auto& entry) {
            return !is_sample(*entry.second) && entry.second->input->text() == text;
        });
        const bool is_judged = same != last;
        TestCase& test = is_judged ? *same->second : problem.statement_samples.emplace_back();
        make_sample(test, i + 1, examples.size());
        if (!is_judged) test.origin = {example.input.path()};
        // The jury's grader may print a secret before the result, so its real output is never shown.
        if (is_judged && problem.graders.empty() && !is_interactive(problem)) {
            test.output = example.output;
        } else {
            test.overrides = {{".in.statement", example.input}, {".ans.statement", example.output}};
        }
    }
}

// A task with no files for its examples may link att/ to the input and the output of its first test case.
void add_linked_sample(PackageDir& dir, Problem& problem) {
    const Strings names = dir.names("att");
    const auto is_attached = [&](const fs::path& file) {
        return std::ranges::any_of(
            names, [&](const std::string& name) { return link_target(dir, "att/" + name) == ".." / file; });
    };
    if (is_attached(shipped_input(0)) && is_attached(shipped_output(0))) make_sample(problem.cases.front(), 1, 1);
}

void add_attachment(PackageDir& dir, const std::string& name, Problem& problem) {
    const fs::path path = "att/" + name;
    if (dir.has_file(path)) problem.attachments.push_back({name, dir.file(path)});
    for (const File& file : dir.files_under(path))
        problem.attachments.push_back({name + "/" + file.name, file.content});
}

}  // namespace

void read_public_files(PackageDir& dir, const TaskYaml& yaml, Problem& problem) {
    const fs::path folder = dir.exists("statement") ? "statement" : "testo";
    read_documents(dir, folder, yaml, problem);
    read_documents(dir, "editorial", yaml, problem);
    for (const std::string& name : usable_names(dir, "att"))
        errors_as_warnings(problem, [&] { add_attachment(dir, name, problem); });
    errors_as_warnings(problem, [&] {
        std::vector<Example> examples = find_examples(dir, folder);
        if (examples.empty()) examples = find_examples(dir, "att");
        if (examples.empty()) add_linked_sample(dir, problem);
        add_samples(examples, problem);
    });
}

}  // namespace xorjudge::formats::cms
