// stage_programs OUT PROBLEM...: writes the problems' programs with their constants filled in, for linters to read.
// Submissions that are meant to be wrong or to crash are left out, unless they are in Python.
#include <cstdio>

#include "formats/package.hpp"

namespace xorjudge {
namespace {

void stage(const Problem& problem, const fs::path& out) {
    std::vector<Source> sources = problem.generators;
    sources.insert(sources.end(), problem.validators.begin(), problem.validators.end());
    if (problem.checker) sources.push_back(*problem.checker);
    for (const JurySolution& solution : problem.jury_solutions) {
        const bool is_faulty =
            solution.name.starts_with("wrong_answer/") || solution.name.starts_with("run_time_error/");
        if (!is_faulty || solution.name.ends_with(".py")) sources.push_back(solution.source);
    }
    for (const Source& source : sources) {
        const fs::path folder = fs::is_directory(source.path) ? source.path : source.path.parent_path();
        for (const File& file : source.files) {
            const fs::path path = out / problem.id / fs::relative(folder, problem.folder) / file.name;
            fs::create_directories(path.parent_path());
            write_file(path, substitute_constants(file.content.text(), problem.constants));
        }
    }
}

}  // namespace
}  // namespace xorjudge

int main(int count, char** arguments) try {
    for (int i = 2; i < count; ++i) xorjudge::stage(xorjudge::formats::read_package(arguments[i]), arguments[1]);
    return count > 2 ? 0 : 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
