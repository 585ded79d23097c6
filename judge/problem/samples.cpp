#include "problem/samples.hpp"

namespace xorjudge {
namespace {

std::optional<Content> find_test_file(const TestCase& test, const std::string& extension) {
    if (extension == ".in") return test.input;
    if (extension == ".ans") return test.answer;
    if (extension == ".out") return test.output;
    const auto found = test.overrides.find(extension);
    return found == test.overrides.end() ? std::nullopt : std::optional(found->second);
}

bool displays_output_file(const Problem& problem, const TestCase& test) {
    return test.output && (problem.checker || !problem.conventions.shown_output_needs_checker);
}

// `use` is ".statement" or ".download".
FilesByExtension public_files(const Problem& problem, const TestCase& test, const std::string& use) {
    const std::string other_use = use == ".statement" ? ".download" : ".statement";
    const bool hides_real_files = is_interactive(problem) || test.overrides.contains(".interaction");
    FilesByExtension files;
    for (const std::string extension : {".in", ".ans"}) {
        Strings choices{extension + use};
        if (extension == ".ans" && displays_output_file(problem, test)) choices.emplace_back(".out");
        choices.push_back(extension + other_use);
        if (!hides_real_files) choices.push_back(extension);
        for (const std::string& choice : choices) {
            if (const auto content = find_test_file(test, choice)) files.emplace(extension, *content);
        }
    }
    return files;
}

}  // namespace

Strings override_extensions() {
    return {".in.statement", ".ans.statement", ".in.download", ".ans.download", ".interaction"};
}

FilesByExtension displayed_files(const Problem& problem, const TestCase& test) {
    if (const auto transcript = find_test_file(test, ".interaction")) return {{".interaction", *transcript}};
    return public_files(problem, test, ".statement");
}

FilesByExtension download_files(const Problem& problem, const TestCase& test) {
    FilesByExtension files = public_files(problem, test, ".download");
    if (const auto transcript = find_test_file(test, ".interaction")) files.emplace(".interaction", *transcript);
    return files;
}

Files named_downloads(const Problem& problem, const TestCase& test) {
    Files files;
    for (const auto& [extension, content] : download_files(problem, test))
        files.push_back({test.name + extension, content});
    for (const File& file : test.files) files.push_back({test.name + ".files/" + file.name, file.content});
    return files;
}

bool displays_real_answer(const Problem& problem, const TestCase& test) {
    const auto replaces_answer = [](const auto& entry) { return !entry.first.starts_with(".in."); };
    return !is_interactive(problem) && !displays_output_file(problem, test) &&
           std::ranges::none_of(test.overrides, replaces_answer);
}

std::vector<const TestCase*> statement_order_samples(const Problem& problem) {
    std::vector<const TestCase*> samples;
    for (const auto* cases : {&problem.cases, &problem.statement_samples}) {
        for (const TestCase& test : *cases) {
            if (is_sample(test)) samples.push_back(&test);
        }
    }
    std::ranges::sort(samples, {}, &TestCase::name);
    return samples;
}

void resolve_links(TestCase& test) {
    for (const auto& [extension, target] : std::exchange(test.links, {})) {
        if (const auto content = find_test_file(test, target)) {
            test.overrides.insert_or_assign(extension, *content);
        } else {
            test.links.emplace(extension, target);
        }
    }
}

}  // namespace xorjudge
