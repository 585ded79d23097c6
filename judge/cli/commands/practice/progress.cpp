// `judge progress`: what the student has solved, and when.
#include "cli/context.hpp"
#include "practice/progress_summary.hpp"

namespace xorjudge::cli {

Subcommand progress_command() {
    const auto show_progress = [](const CommonOptions& common) {
        Context context(common);
        practice::ProgressStore store(data_folder());
        const practice::ProgressSummary summary = practice::summarize_progress(context.engine, store);
        context.print(common.json ? practice::progress_json(summary) : practice::progress_text(summary, context.style));
        return ExitCode::ok;
    };
    return {.name = "progress",
            .summary = "Show what you have solved, how fast it ran, and when you practised",
            .run = show_progress,
            .common_options = with_json | with_jobs_and_sandbox | with_fresh_and_why};
}

}  // namespace xorjudge::cli
