#include "formats/samples.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge {
namespace {

std::optional<Content> file_of_case(const Case& test, const std::string& extension) {
    if (extension == ".in") return test.input;
    if (extension == ".ans") return test.answer;
    if (extension == ".out") return test.output;
    const auto found = test.overrides.find(extension);
    return found == test.overrides.end() ? std::nullopt : std::optional(found->second);
}

// The legacy version has no .out files, and there one is of use only where a checker reads something else as its
// answer.
bool displays_output_file(const Problem& problem, const Case& test) {
    return test.output && (problem.format != Format::icpc_legacy || problem.checker);
}

// `use` is ".statement" or ".download".
CaseFiles files_for_solvers(const Problem& problem, const Case& test, const std::string& use) {
    const std::string other_use = use == ".statement" ? ".download" : ".statement";
    const bool hides_real_files = problem.interactive || test.overrides.contains(".interaction");
    CaseFiles files;
    for (const std::string extension : {".in", ".ans"}) {
        Words choices{extension + use};
        if (extension == ".ans" && displays_output_file(problem, test)) choices.emplace_back(".out");
        choices.push_back(extension + other_use);
        if (!hides_real_files) choices.push_back(extension);
        for (const std::string& choice : choices) {
            if (const auto content = file_of_case(test, choice)) files.emplace(extension, *content);
        }
    }
    return files;
}

bool has_same_lines(const std::optional<Content>& real, const Content& shown) {
    return real && real->size() <= mib(1) && shown.size() <= mib(1) &&
           trimmed(with_plain_lines(real->text())) == trimmed(with_plain_lines(shown.text()));
}

}  // namespace

Words override_extensions() {
    return {".in.statement", ".ans.statement", ".in.download", ".ans.download", ".interaction"};
}

CaseFiles displayed_files(const Problem& problem, const Case& test) {
    if (const auto dialogue = file_of_case(test, ".interaction")) return {{".interaction", *dialogue}};
    return files_for_solvers(problem, test, ".statement");
}

CaseFiles download_files(const Problem& problem, const Case& test) {
    CaseFiles files = files_for_solvers(problem, test, ".download");
    if (const auto dialogue = file_of_case(test, ".interaction")) files.emplace(".interaction", *dialogue);
    return files;
}

Files named_downloads(const Problem& problem, const Case& test) {
    Files files;
    for (const auto& [extension, content] : download_files(problem, test))
        files.push_back({test.name + extension, content});
    for (const File& file : test.files) files.push_back({test.name + ".files/" + file.name, file.content});
    return files;
}

bool displays_real_answer(const Problem& problem, const Case& test) {
    const auto replaces_answer = [](const auto& entry) { return !entry.first.starts_with(".in."); };
    return !problem.interactive && !displays_output_file(problem, test) &&
           std::ranges::none_of(test.overrides, replaces_answer);
}

std::vector<const Case*> samples_of(const Problem& problem) {
    std::vector<const Case*> samples;
    for (const auto* cases : {&problem.cases, &problem.statement_samples}) {
        for (const Case& test : *cases) {
            if (is_sample(test)) samples.push_back(&test);
        }
    }
    std::ranges::sort(samples, {}, &Case::name);
    return samples;
}

void resolve_links(Case& test) {
    for (const auto& [extension, target] : std::exchange(test.links, {})) {
        if (const auto content = file_of_case(test, target)) {
            test.overrides.insert_or_assign(extension, *content);
        } else {
            test.links.emplace(extension, target);
        }
    }
}

void read_polygon_examples(const Tree& tree, Problem& problem) {
    if (problem.statement.empty()) return;
    std::vector<Case*> samples;
    for (Case& test : problem.cases) {
        if (is_sample(test)) samples.push_back(&test);
    }
    std::ranges::sort(samples, {}, &Case::name);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Case& test = *samples[i];
        for (const auto& [suffix, extension] : {std::pair{"", std::string(".in")}, {".a", ".ans"}}) {
            const fs::path path = problem.statement.parent_path() / fmt::format("example.{:02}{}", i + 1, suffix);
            if (!tree.has_file(path)) continue;
            const Content shown = tree.file(path);
            if (!problem.interactive && has_same_lines(file_of_case(test, extension), shown)) continue;
            test.overrides[extension + ".statement"] = shown;
            test.overrides[extension + ".download"] = shown;
        }
    }
}

}  // namespace xorjudge
