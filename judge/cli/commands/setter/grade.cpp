// `judge grade`: judges the submissions of a class, and writes a gradebook.
#include <fmt/core.h>
#include <algorithm>
#include "base/output_files.hpp"
#include "classroom/gradebook.hpp"
#include "cli/context.hpp"
#include "formats/package.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {
namespace {

struct GradeOptions {
    std::string folder;
    Strings problems;
    std::string out = "grades";
    bool partial = false;
};

ExitCode grade_submissions(const CommonOptions& common, const GradeOptions& options) {
    Context context(common);
    if (formats::is_package(options.folder))
        throw UsageError(fmt::format("'{}' is a problem; name the class first, and then the problems", options.folder));
    std::error_code missing;
    if (!fs::exists(options.folder, missing))
        throw UsageError(
            fmt::format("there is no folder or zip '{}'; name the class first, and then the problems", options.folder));
    std::vector<Problem> problems;
    for (const std::string& name : options.problems) problems.push_back(open_problem(name, context.engine.settings));
    std::ranges::for_each(problems, print_notes);
    for (Problem& problem : problems)
        problem.title = statement::find_title(context.engine, problem).value_or(problem.id);
    const fs::path out = options.out;
    if (is_within(fs::weakly_canonical(fs::absolute(out)), fs::canonical(options.folder)))
        throw UsageError(fmt::format(
            "{} is inside the class's folder, where it would look like a student; choose another folder with --out",
            out.string()));
    OutputFolder output(out, {"grade", common.force});
    output.require_replaceable({"gradebook.csv", "gradebook.html", "unplaced.csv"});
    const classroom::Gradebook gradebook =
        classroom::grade_class(context.engine, options.folder, problems, {options.partial, result_cache_mode(common)});
    output.add("gradebook.csv", Content::from_string(classroom::gradebook_csv(gradebook)));
    output.add("gradebook.html", Content::from_string(classroom::gradebook_html(gradebook)));
    output.add("unplaced.csv", Content::from_string(classroom::unmatched_files_csv(gradebook)));
    output.commit();
    const std::string wrote = printable_line("Wrote gradebook.csv, gradebook.html and unplaced.csv in " + out.string());
    context.print(common.json ? classroom::gradebook_json(gradebook)
                              : classroom::gradebook_text(gradebook, context.style) + wrote + "\n");
    return gradebook.count_without_score() > 0 ? ExitCode::internal_error : ExitCode::ok;
}

}  // namespace

Subcommand grade_command() {
    const auto options = std::make_shared<GradeOptions>();
    return {
        .name = "grade",
        .summary = "Judge a class's submissions and write a gradebook",
        .options = {{"CLASS",
                     &options->folder,
                     "A folder or zip, with a folder or a file name prefix for each student",
                     {},
                     true},
                    {"PROBLEM", &options->problems, "The problems", {}, true},
                    {"-o,--out", &options->out, "Where to write the gradebook (default: grades)", "DIR"},
                    {"--partial", &options->partial, "In a pass-fail problem, give points for each test case passed"}},
        .run = [options](const CommonOptions& common) { return grade_submissions(common, *options); },
        .common_options = with_judging_options | with_overrides | with_force};
}

}  // namespace xorjudge::cli
