#include <algorithm>

#include "cli/context.hpp"
#include "formats/package.hpp"
#include "formats/tree.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace xorjudge {
namespace {

struct RunOptions {
    std::string problem;
    Words files;
    std::string language;
    bool all = false;
};

// One of the package's own examples keeps the language and entry point that submissions.yaml gives it.
Source source_at(const fs::path& path, const Problem& problem, const std::string& language) {
    Source source = read_submission(path);
    for (const Example& example : problem.examples) {
        std::error_code missing;
        if (fs::equivalent(example.source.path, path, missing))
            source = {path, source.files, example.source.language, example.source.entry};
    }
    if (!language.empty()) source.language = language;
    return source;
}

Exit judge_files(const CommonOptions& common, const RunOptions& options) {
    Context context(common);
    const Problem problem = read_package(find_problem(options.problem, context.engine.settings));
    std::vector<Source> sources;
    for (const std::string& file : options.files) sources.push_back(source_at(file, problem, options.language));

    Exit exit = Exit::ok;
    Words results;
    judge_submissions(context.engine, problem, sources, options.all, [&](const JudgedSubmission& judged) {
        const Verdict verdict = judged.judgement.verdict;
        exit = std::max(exit, verdict == Verdict::AC   ? Exit::ok
                              : verdict == Verdict::JE ? Exit::fault
                                                       : Exit::rejected);
        if (common.json) {
            results.push_back(submission_json(judged));
        } else {
            context.print((&judged.source == &sources.front() ? "" : "\n") + submission_text(judged, context.style));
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
            {{"PROBLEM", &options->problem, "The problem", {}, true},
             {"FILE", &options->files, "Source files or folders, each one submission", {}, true},
             {"-l,--language", &options->language,
              "The language, where the extension does not say: cpp17, cpython, ...", "ID"},
             {"--all", &options->all, "Go on after a failed case"}},
            [options](const CommonOptions& common) { return judge_files(common, *options); }};
}

}  // namespace xorjudge
