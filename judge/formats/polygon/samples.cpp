// Polygon keeps the samples as the statement shows them beside the statement, as example.01 and example.01.a.
#include <fmt/core.h>

#include "formats/readers.hpp"

namespace xorjudge::formats {
namespace {

bool has_same_lines(const std::optional<Content>& real, const Content& shown) {
    return real && real->size() <= mib(1) && shown.size() <= mib(1) &&
           trimmed(normalize_newlines(real->text())) == trimmed(normalize_newlines(shown.text()));
}

}  // namespace

void read_polygon_samples(const PackageDir& tree, Problem& problem) {
    if (problem.statement.empty()) return;
    std::vector<TestCase*> samples;
    for (TestCase& test : problem.cases) {
        if (is_sample(test)) samples.push_back(&test);
    }
    std::ranges::sort(samples, {}, &TestCase::name);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        TestCase& test = *samples[i];
        for (const auto& [suffix, extension] : {std::pair{"", std::string(".in")}, {".a", ".ans"}}) {
            const fs::path path = problem.statement.parent_path() / fmt::format("example.{:02}{}", i + 1, suffix);
            if (!tree.has_file(path)) continue;
            const Content shown = tree.file(path);
            if (!is_interactive(problem) && has_same_lines(extension == ".in" ? test.input : test.answer, shown))
                continue;
            test.overrides[extension + ".statement"] = shown;
            test.overrides[extension + ".download"] = shown;
        }
    }
}

}  // namespace xorjudge::formats
