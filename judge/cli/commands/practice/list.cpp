// `judge list`: the bundled problems, with the student's progress.

#include <unistd.h>

#include "cli/context.hpp"
#include "practice/next_problem.hpp"
#include "practice/problem_list_text.hpp"

namespace xorjudge::cli {
namespace {

struct ListOptions {
    practice::ProblemFilter filter;
    bool all = false;
    bool names = false;
    bool tags = false;
};

ExitCode show_problem_list(const CommonOptions& common, const ListOptions& options) {
    practice::ProgressStore store(data_folder());
    const fs::path bundled_folder = load_engine_settings(common).bundled_folder;
    const auto problems = practice::list_problems(options.filter, bundled_folder, store);
    const report::Style style = report::Style::detect(STDOUT_FILENO);
    const bool asks_for_problems = options.all || options.tags || options.filter != practice::ProblemFilter{};
    if (common.json) {
        print(practice::problem_list_json(problems));
    } else if (options.names) {
        for (const practice::ListedProblem& problem : problems) print(problem.entry.problem + "\n");
    } else if (style.is_terminal && !asks_for_problems) {
        const std::vector<practice::TrackEntry> entries = practice::read_bundled_tracks(bundled_folder);
        const practice::TrackEntry* next = practice::choose_next_problem(entries, store.by_problem());
        print(practice::track_overview_text(problems, next == nullptr ? "" : next->track_id, style));
    } else {
        print(practice::problem_list_text(problems, options.tags, style));
    }
    return ExitCode::ok;
}

}  // namespace

Subcommand list_command() {
    const auto options = std::make_shared<ListOptions>();
    return {
        .name = "list",
        .summary = "List the bundled problems, in the order in which to learn them",
        .options = {{"--all", &options->all,
                     "Every problem; without this, a terminal shows the tracks and your current one"},
                    {"--track", &options->filter.track, "Only problems of this track, such as first-steps or games",
                     "ID"},
                    {"--tag", &options->filter.tag, "Only problems with this tag", "TAG"},
                    {"--difficulty", &options->filter.difficulty,
                     "Only problems of this difficulty, or in a range such as 3-5", "N"},
                    {"--solved", &options->filter.solved, "Only problems that you have solved"},
                    {"--unsolved", &options->filter.unsolved, "Only problems that you have not solved"},
                    {"--tags", &options->tags, "Show the tags of unsolved problems too; they can give the idea away"},
                    {"--names", &options->names, "Print only the problems' names"}},
        .run = [options](const CommonOptions& common) { return show_problem_list(common, *options); }};
}

}  // namespace xorjudge::cli
