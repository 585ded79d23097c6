#include "classroom/grading.hpp"
#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "engine/prepare/build.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/run/judging.hpp"
#include "problem/time_limit.hpp"
#include "toolchain/java/outline.hpp"

namespace xorjudge {
namespace {

constexpr double full_marks = 100;
constexpr std::size_t longest_remark = 600;

struct Assignment {
    Prepared prepared;
    Duration limit{};
};

// The other classes of a Java program may have a main() too.
Source with_entry_class(Source source) {
    if (source.files.size() < 2 || !source.files.front().name.ends_with(".java")) return source;
    const Words classes = outline_java(source.files.front().content.head(mib(1))).main_classes;
    if (!classes.empty()) source.entry = classes.front();
    return source;
}

Judgement judge_in_turn(Engine& engine, const Assignment& assignment, const Source& source, const Build& build,
                        const GradingPlan& plan) {
    const auto& [prepared, limit] = assignment;
    if (!build.program) return compile_error(prepared.problem, build.message);
    Entrant entrant{source.path, &*build.program, {limit, cutoff_for(limit)}};
    entrant.all = plan.partial && !prepared.problem.scoring;
    run_cases_in_turn(engine, prepared, entrant, plan.cache);
    return judgement_of(engine, prepared, std::move(entrant.results), entrant.all);
}

// If nothing compiles, the message is that of the whole program.
Build build_handed_in(Engine& engine, const Problem& problem, const HandedIn& program) {
    Build whole = build_foreign(engine, problem, with_entry_class(program.source));
    if (whole.program) return whole;
    for (const Source& fallback : program.fallbacks) {
        Build smaller = build_foreign(engine, problem, with_entry_class(fallback));
        if (smaller.program) return smaller;
    }
    return whole;
}

Mark mark_of(Engine& engine, const Assignment& assignment, const HandedIn& program, const GradingPlan& plan) {
    const Problem& problem = assignment.prepared.problem;
    const Source& source = program.source;
    Mark mark{.file = source.path, .role = program.role};
    try {
        const Build build = build_handed_in(engine, problem, program);
        mark.language = build.language;
        mark.language_name = build.language_name;
        const Judgement judgement = judge_in_turn(engine, assignment, source, build, plan);
        mark.verdict = judgement.verdict;
        mark.message = clipped(judgement.message, longest_remark);
        mark.passed = static_cast<std::size_t>(std::ranges::count_if(
            judgement.cases, [](const auto& result) { return result && result->verdict == Verdict::AC; }));
        if (judgement.deciding_case) mark.failed_case = problem.cases[*judgement.deciding_case].name;
        const double share = plan.partial ? static_cast<double>(mark.passed) / static_cast<double>(problem.cases.size())
                             : judgement.verdict == Verdict::AC ? 1
                                                                : 0;
        if (judgement.verdict != Verdict::JE)
            mark.score = judgement.score.value_or(std::floor(share * full_marks * 100 + 1e-6) / 100);
    } catch (const UnknownLanguage& unknown) {
        mark.message = unknown.what();
    } catch (const MissingTool& missing) {
        mark.message = missing.what();
    }
    return mark;
}

// One that was not judged may yet be the best, so only a perfect one hides it. A helper must score more than
// the main program to stand in its place.
void keep_better(std::optional<Mark>& kept, Mark mark, const Problem& problem) {
    const bool minimizes = problem.grading && problem.grading->minimizes;
    const auto most = problem.groups[secret_group].max_score;
    const auto rank = [&](const Mark& one) {
        const bool is_perfect = problem.scoring && !minimizes ? most && one.score >= most : one.verdict == Verdict::AC;
        const bool may_be_best = !one.score && one.role != ProgramRole::incomplete;
        return std::tuple(is_perfect, may_be_best, one.score.value_or(0) * (minimizes ? -1 : 1), one.role, one.passed,
                          one.verdict != Verdict::CE);
    };
    if (!kept) {
        kept = std::move(mark);
        return;
    }
    auto others = std::exchange(kept->other_files, {});
    if (!(rank(mark) < rank(*kept))) std::swap(mark, *kept);
    // The variants of a program all start from one file.
    if (std::ranges::count(others, mark.file) == 0) others.push_back(mark.file);
    std::erase(others, kept->file);
    kept->other_files = std::move(others);
}

}  // namespace

double Gradebook::total_of(std::size_t student) const {
    double total = 0;
    for (const auto& mark : marks[student]) total += mark ? mark->score.value_or(0) : 0;
    return total;
}

std::size_t Gradebook::unjudged() const {
    std::ptrdiff_t count = 0;
    for (const auto& row : marks)
        count += std::ranges::count_if(row, [](const auto& mark) { return mark && !mark->score; });
    return static_cast<std::size_t>(count);
}

Gradebook grade_class(Engine& engine, const fs::path& folder, const std::vector<Problem>& problems,
                      const GradingPlan& plan) {
    Gradebook book;
    ProblemNames names;
    for (const Problem& problem : problems) {
        if (std::ranges::count(book.problems, problem.id, &GradedProblem::id) > 0)
            throw UsageError(fmt::format("two of the problems are named {}", problem.id));
        book.problems.push_back(
            {problem.id, problem.scoring ? problem.groups[secret_group].max_score : full_marks, problem.cases.size()});
        names.push_back({problem.id, problem.title});
    }
    Words extensions;
    for (const Language& language : engine.toolchain.languages().all())
        extensions.insert(extensions.end(), language.extensions.begin(), language.extensions.end());
    ClassFolder found = read_class(folder, names, extensions, engine.settings.opening().shelf);
    if (found.students.empty() && found.unplaced.empty())
        throw UsageError(fmt::format("there are no files in {}", folder.string()));
    engine.sandbox.hide(folder);

    std::vector<Assignment> assignments;
    for (const Problem& problem : problems) {
        std::vector<BuiltExample> examples;
        add_example_builds(engine, problem, examples, true);
        Assignment& assignment = assignments.emplace_back(Assignment{prepare(engine, problem, Purpose::judging)});
        assignment.limit = settle_time_limit(engine, assignment.prepared, examples, ResultCache::on);
    }
    std::vector<Mark> marks(found.programs.size());
    engine.events.planned("submissions", marks.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
        engine.jobs.add([&, i] {
            marks[i] = mark_of(engine, assignments[found.programs[i].problem], found.programs[i], plan);
            engine.events.judged(i, marks[i].verdict.value_or(Verdict::JE));
        });
    }
    engine.jobs.run();

    book.marks.assign(found.students.size(), std::vector<std::optional<Mark>>(problems.size()));
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const HandedIn& program = found.programs[i];
        keep_better(book.marks[program.student][program.problem], std::move(marks[i]), problems[program.problem]);
    }
    book.programs = marks.size();
    book.students = std::move(found.students);
    book.unplaced = std::move(found.unplaced);
    return book;
}

}  // namespace xorjudge
