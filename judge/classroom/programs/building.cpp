#include "classroom/programs/building.hpp"

#include "engine/run/judging.hpp"
#include "formats/outputs.hpp"
#include "toolchain/java/outline.hpp"

namespace xorjudge::classroom {
namespace {

// The other classes of a Java program may have a main() too.
Source with_entry_class(Source source) {
    if (source.files.size() < 2 || !source.files.front().name.ends_with(".java")) return source;
    const Strings classes = toolchain::outline_java(source.files.front().content.head(mib(1))).main_classes;
    if (!classes.empty()) source.entry = classes.front();
    return source;
}

toolchain::BuildResult build_outputs(engine::Engine& engine, const Problem& problem, const Source& outputs) try {
    return engine::build_contestant_submission(engine, problem, formats::read_outputs(problem, outputs.files));
} catch (const UsageError& mismatch) {
    return {.message = mismatch.what()};
}

}  // namespace

BuiltSubmission build_with_fallbacks(engine::Engine& engine, const Problem& problem, const StudentSubmission& program) {
    if (is_outputs(program.source)) return {program.source, build_outputs(engine, problem, program.source)};
    const auto build = [&](const Source& source) {
        return BuiltSubmission{source, engine::build_contestant_submission(engine, problem, source)};
    };
    BuiltSubmission whole = build(with_entry_class(program.source));
    if (whole.build.program) return whole;
    for (const Source& fallback : program.fallbacks) {
        BuiltSubmission smaller = build(with_entry_class(fallback));
        if (smaller.build.program) return smaller;
    }
    if (problem.graders.empty() || program.source.files.size() < 2) return whole;
    // The first file may be the student's own main(), for trying the functions that the grader calls.
    Source functions = program.source;
    functions.files.erase(functions.files.begin());
    BuiltSubmission alone = build(functions);
    return alone.build.program ? alone : whole;
}

}  // namespace xorjudge::classroom
