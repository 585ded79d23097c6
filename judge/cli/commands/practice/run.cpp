#include <algorithm>

#include "stress/explain/explain.hpp"
#include "cli/practice_common.hpp"
#include "engine/prepare/build.hpp"
#include "formats/package.hpp"
#include "practice/saved_cases.hpp"
#include "report/judgement_json.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge {
namespace {

struct RunOptions {
    std::string problem;
    Words files;
    std::string language;
    bool all = false;
    bool explain = false;
    bool no_explain = false;
    bool no_progress = false;
};

// Returns what to say of it.
std::string save_explained(Context& context, const Counterexample& found, const Target& target,
                           const std::string& key) {
    if (!found.first_input || !found.to_keep) return {};
    std::string said;
    with_progress(context, [&] {
        const fs::path file = SavedCases(data_folder(), key).save(found);
        said =
            saved_text(file, reproducing_command(arguments_for(target, context.engine.settings), file), context.style);
    });
    return said;
}

Exit judge_files(const CommonOptions& common, const RunOptions& options) {
    Context context(common);
    const Target target = find_target(options.problem, options.files, options.language, context.engine.settings);
    const Problem problem = read_package(target.package, context.engine.settings.opening());
    std::vector<Source> sources;
    for (const std::string& file : target.files) sources.push_back(source_at(file, problem, target.language));

    // Several files at once are a teacher's, and a package's own are a setter's. Neither is anyone's practice.
    const bool is_personal = sources.size() == 1 && !options.no_progress;
    const bool is_practice = is_personal && !belongs_to(problem, sources.front());
    const bool explains =
        !options.no_explain && (options.explain || (context.style.is_terminal && !common.json && sources.size() == 1));
    const std::string key = key_of(problem.origin, context.engine.settings.bundled_folder);
    JudgingPlan plan{.all = options.all};
    if (is_personal) with_progress(context, [&] { plan.first = SavedCases(data_folder(), key).load(); });

    Exit exit = Exit::ok;
    Words results;
    judge_submissions(context.engine, problem, sources, plan, [&](const JudgedSubmission& judged) {
        const Verdict verdict = judged.judgement.verdict;
        exit = std::max(exit, verdict == Verdict::AC   ? Exit::ok
                              : verdict == Verdict::JE ? Exit::fault
                                                       : Exit::rejected);
        if (!common.json)
            context.print((&judged.source == &sources.front() ? "" : "\n") + submission_text(judged, context.style));
        if (is_practice && verdict != Verdict::JE)
            with_progress(context, [&] { Journal(data_folder()).note_attempt(key, judged); });

        const auto explanation = explains ? explain(context.engine, judged) : std::nullopt;
        const bool saves = is_practice && explanation && explanation->counterexample;
        const std::string saved = saves ? save_explained(context, *explanation->counterexample, target, key) : "";
        if (common.json) {
            results.push_back(submission_json(judged, explanation));
        } else if (explanation) {
            context.print(explanation_text(*explanation, problem, context.style) + saved);
        }
    });
    if (common.json) context.print(run_json(results));
    return exit;
}

}  // namespace

Subcommand run_command() {
    const auto options = std::make_shared<RunOptions>();
    return {"run",
            "Judging",
            "Judge submissions to a problem",
            {{"PROBLEM", &options->problem, "The problem (default: the one that you are working on in this folder)"},
             {"FILE", &options->files, "Source files or folders, each one submission"},
             {"-l,--language", &options->language,
              "The language, where the extension does not say: cpp17, cpython, ...", "ID"},
             {"--all", &options->all, "Go on after a failed case"},
             {"--explain", &options->explain, "Look for the cause of a failure (default for one file on a terminal)"},
             {"--no-explain", &options->no_explain, "Do not"},
             {"--no-progress", &options->no_progress, "Run no saved cases, and record nothing"}},
            [options](const CommonOptions& common) { return judge_files(common, *options); }};
}

}  // namespace xorjudge
