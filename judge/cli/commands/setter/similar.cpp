// `judge similar`: finds pairs of similar programs in a class or a contest, and writes a report.
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/output_files.hpp"
#include "cli/contest_programs.hpp"
#include "cli/context.hpp"
#include "cli/grade_options.hpp"
#include "contest/storage/event_store.hpp"
#include "formats/package.hpp"
#include "formats/zip.hpp"
#include "similarity/programs/class_programs.hpp"
#include "similarity/programs/source_files.hpp"
#include "similarity/report/pair_list.hpp"
#include "similarity/report/similarity_page.hpp"

namespace xorjudge::cli {
namespace {

struct SimilarOptions {
    std::string path;
    Strings problems;
    Strings starters;
    std::string out;
    similarity::ComparisonOptions comparison;
};

similarity::ClassOptions make_class_options(const Strings& problem_names, const engine::EngineSettings& settings) {
    similarity::ClassOptions options{.unzip_dir = settings.open_options().unzip_dir};
    const toolchain::Languages languages(settings.languages_file);
    for (const toolchain::Language& language : languages.all())
        std::ranges::copy(language.extensions, std::back_inserter(options.source_extensions));
    for (const fs::path& package : list_packages(settings.bundled_folder / "problems"))
        options.bundled_problem_ids.push_back(package.filename());
    AssignedProblems assigned = read_assigned_problems(problem_names, [&](const std::string& name) {
        const bool is_path = has_substring(name, "/") || formats::is_package(name) || formats::is_zip(name);
        if (is_path || is_one_of(name, options.bundled_problem_ids)) return open_problem(name, settings);
        Problem problem;
        problem.id = name;  // nothing is judged, so a name with no package is enough
        return problem;
    });
    options.problems = std::move(assigned.problems);
    options.aliases = std::move(assigned.aliases);
    return options;
}

similarity::ProgramCollection read_programs_to_compare(const SimilarOptions& options,
                                                       const engine::EngineSettings& settings) {
    const fs::path path = options.path;
    if (path_exists(path / "contest.yaml") || contest::has_database(path))
        return read_contest_programs(path, options.problems, settings);
    return similarity::read_class_programs(path, make_class_options(options.problems, settings));
}

// An empty result would look as if nobody had copied.
void require_something_to_compare(const similarity::ProgramCollection& collection, const std::string& path) {
    for (const similarity::ProblemPrograms& problem : collection.problems) {
        for (const similarity::Program& program : problem.programs) {
            if (program.author != problem.programs.front().author) return;
        }
    }
    std::string message = fmt::format("'{}' does not have programs of two students or teams for one problem", path);
    if (!collection.skipped.empty())
        message += fmt::format("; {}: {}", collection.skipped.front().origin, collection.skipped.front().reason);
    throw UsageError(message);
}

ExitCode find_similar_programs(const CommonOptions& common, const SimilarOptions& options) {
    if (!folder_exists(options.path) && !formats::is_zip(options.path))
        throw UsageError(fmt::format("there is no folder or zip '{}'; name a class or a contest first", options.path));
    const engine::EngineSettings settings = load_engine_settings(common);
    Files starter_files = similarity::read_bundled_starter_files(settings.bundled_folder);
    for (const std::string& starter : options.starters)
        std::ranges::move(similarity::read_starter_files(starter), std::back_inserter(starter_files));
    const std::string out = options.out.empty() && !common.json ? "similar.html" : options.out;
    std::optional<OutputFile> page;
    if (!out.empty()) page.emplace(out, OverwritePolicy{"similar", common.force});

    similarity::ProgramCollection collection = read_programs_to_compare(options, settings);
    collection.starter_files = std::move(starter_files);
    require_something_to_compare(collection, options.path);
    const similarity::Comparison comparison = similarity::compare_programs(collection, options.comparison);
    if (page) page->write(similarity::similarity_page(collection, comparison));
    if (common.json) {
        for (const std::string& note : similarity::list_notes(collection, comparison)) print_stderr("note: " + note);
        similarity::write_comparison_json(collection, comparison, print);
    } else {
        print(similarity::comparison_text(collection, comparison, report::Style::detect(STDOUT_FILENO)));
        print(printable_line("Wrote " + out) + "\n");
    }
    return ExitCode::ok;
}

}  // namespace

Subcommand similar_command() {
    const auto options = std::make_shared<SimilarOptions>();
    return {.name = "similar",
            .summary = "Find pairs of similar programs in a class or a contest",
            .options = {{"PATH", &options->path, "A class, as a folder or a zip, or a contest's folder", "FILE", true},
                        {"PROBLEM", &options->problems, "The problems, as packages or names (default: all)"},
                        {"--starter", &options->starters, "A file or folder of code that everyone was given", "FILE"},
                        number_option("--threshold", &options->comparison.threshold,
                                      "List the pairs with at least this similarity, from 0 to 1 (default: 0.6)", 0, 1),
                        {"--all", &options->comparison.lists_all_pairs, "List every pair, however low its similarity"},
                        {"-o,--out", &options->out, "Where to write the report (default: similar.html)", "FILE"}},
            .run = [options](const CommonOptions& common) { return find_similar_programs(common, *options); },
            .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
