#include "cli/practice_common.hpp"

#include <fmt/core.h>

#include "cli/override_options.hpp"
#include "formats/outputs.hpp"
#include "formats/zip.hpp"
#include "practice/reference_solution.hpp"
#include "practice/saved_cases.hpp"
#include "problem/package_dir.hpp"
#include "problem/scoring/scoring.hpp"
#include "report/judgement_text.hpp"
#include "report/markdown.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {
namespace {

// A program that was compiled by hand often has its problem's name, but no extension.
bool is_solution_file(const std::string& name) {
    std::error_code missing;
    return fs::is_regular_file(name, missing) && fs::path(name).has_extension() && !formats::is_zip(name);
}

practice::SolutionFile find_solution(const practice::Workspace& workspace, const std::string& name,
                                     const engine::EngineSettings& settings) {
    if (is_solution_file(name)) {
        if (const auto solution = workspace.identify(name)) return *solution;
        throw UsageError(
            fmt::format("which problem is '{}' for? Name the problem first; `judge list` shows them. To run it without "
                        "a problem, add --input to `judge run`",
                        name));
    }
    const std::string key =
        name.empty() ? "" : practice::make_problem_key(find_problem(name, settings), settings.bundled_folder);
    for (const practice::SolutionFile& solution : workspace.current_solutions()) {
        if (key.empty() || solution.problem_key == key) return solution;
    }
    if (key.empty())
        throw UsageError("you have not started a problem in this folder; run `judge start`, or name a PROBLEM");
    throw UsageError(fmt::format("a FILE is required; name one, or run `judge start {}`", shell_quote(name)));
}

// If the file is one of the problem's jury solutions, it keeps the language and entry point from submissions.yaml.
Source load_submission(const fs::path& path, const Problem& problem, const std::string& language) {
    Source source = read_submission(path);
    for (const JurySolution& jury : problem.jury_solutions) {
        if (is_same_file(jury.source.path, path))
            source = {path, jury.source.files, jury.source.language, jury.source.entry};
    }
    if (!language.empty()) source.language = language;
    return source;
}

bool is_meant_as_outputs(const Source& source, const Problem& problem) {
    if (!is_output_only(problem)) return false;
    return is_outputs(source) || (source.language.empty() && formats::has_outputs(problem, source.files));
}

}  // namespace

RunTarget resolve_target(const std::string& problem, const Strings& files, const std::string& language,
                         const engine::EngineSettings& settings) {
    if (files.size() == 1 && is_solution_file(problem) &&
        is_one_of(fs::path(files[0]).extension().string(), {".in", ".txt"})) {
        throw UsageError(fmt::format("to run the program on this input, use `judge run {} --input {}`",
                                     shell_quote(problem), shell_quote(files[0])));
    }
    if (!files.empty()) return {find_problem(problem, settings), files, language};
    const practice::Workspace workspace(settings, data_folder());
    const practice::SolutionFile solution = find_solution(workspace, problem, settings);
    // A key that is not a full path means a bundled problem, even if the current folder has a package of that name.
    const fs::path package = find_problem(settings.bundled_folder / "problems" / solution.problem_key, settings);
    const std::string file = solution.file.string();
    return {.package = fs::canonical(package),
            .files = {file.starts_with('-') ? "./" + file : file},
            .language = language.empty() && workspace.needs_language_option(solution) ? solution.language : language};
}

RunTarget resolve_optional_target(const std::string& problem, Strings files, const std::string& language,
                                  const engine::EngineSettings& settings) {
    if (files.empty() && fs::path(problem).has_extension() && !path_exists(problem))
        throw UsageError(fmt::format("there is no file '{}'", problem));
    const bool is_source = is_solution_file(problem) || (!language.empty() && file_exists(problem) && files.empty());
    if (!is_source || (files.empty() && practice::Workspace(settings, data_folder()).identify(problem)))
        return resolve_target(problem, files, language, settings);
    files.insert(files.begin(), problem);
    return {.files = std::move(files), .language = language};
}

Strings target_arguments(const RunTarget& target, const engine::EngineSettings& settings) {
    const std::string key = practice::make_problem_key(target.package, settings.bundled_folder);
    std::error_code missing;
    const bool is_bundled = !key.starts_with('/') && !fs::exists(fs::path(key) / "problem.yaml", missing);
    Strings arguments{is_bundled ? key : target.package.string()};
    arguments.insert(arguments.end(), target.files.begin(), target.files.end());
    if (!target.language.empty()) arguments.insert(arguments.end(), {"--language", target.language});
    if (!settings.root.empty()) arguments.insert(arguments.end(), {"--root", settings.root});
    std::ranges::move(override_arguments(settings.overrides), std::back_inserter(arguments));
    return arguments;
}

fs::path current_problem(const std::string& name, const engine::EngineSettings& settings) {
    if (name.empty() || is_solution_file(name)) return resolve_target(name, {}, {}, settings).package;
    return find_problem(name, settings);
}

std::vector<Source> load_submissions(const RunTarget& target, const Problem& problem) {
    std::vector<Source> sources;
    Files loose_outputs;
    const auto add_outputs = [&](const Files& files, const fs::path& path) {
        sources.push_back(formats::read_outputs(problem, files));
        sources.back().path = path;
    };
    for (const fs::path path : target.files) {
        Source source = load_submission(path, problem, target.language);
        if (!is_meant_as_outputs(source, problem)) {
            sources.push_back(std::move(source));
        } else if (fs::is_directory(path) || formats::is_zip(path)) {
            for (File& file : source.files) {
                if (fs::is_directory(path)) file.name = path / file.name;
            }
            add_outputs(source.files, path);
        } else {
            loose_outputs.push_back({path, source.files.front().content});
        }
    }
    if (loose_outputs.empty()) return sources;
    const std::size_t others = loose_outputs.size() - 1;
    add_outputs(loose_outputs, loose_outputs.front().name + (others == 0 ? "" : fmt::format(" and {} more", others)));
    return sources;
}

Hints reveal_hint(engine::Engine& engine, const Problem& problem) {
    Hints hints{statement::read_hints(engine, problem)};
    hints.total = hints.revealed.size();
    if (hints.total == 0) return hints;
    const std::string key = practice::make_problem_key(problem.origin, engine.settings.bundled_folder);
    hints.revealed.resize(practice::ProgressStore(data_folder()).reveal_hint(key, hints.total));
    return hints;
}

std::string hints_text(const Hints& hints, const Problem& problem, const report::Style& style) {
    std::string markdown = hints.total == 0 ? "This problem has no hints.\n\n" : "";
    for (std::size_t i = 0; i < hints.revealed.size(); ++i)
        markdown += fmt::format("## Hint {} of {}\n\n{}\n", i + 1, hints.total, hints.revealed[i]);
    if (hints.revealed.size() == hints.total && !problem.editorials.empty())
        markdown += "To read the whole solution, run `judge hint --editorial`.\n";
    return report::markdown_text(markdown, style);
}

void offer_reference_solution(Context& context, const RunTarget& target, const engine::JudgedSubmission& judged) {
    if (!has_full_points(judged.prepared.problem, judged.judgement)) return;
    if (practice::readable_solutions(context.engine, judged.prepared.problem).empty()) return;
    const engine::EngineSettings& settings = context.engine.settings;
    std::string command = "judge solution " + shell_quote(target_arguments(target, settings).front());
    if (!settings.root.empty()) command += " --root " + shell_quote(settings.root.string());
    const std::string offer = "  To read the reference solution, run `" + printable_line(command) + "`.";
    context.print(context.style.paint(report::Colour::dim, offer) + "\n");
}

std::string reproduce_command(const std::string& name, Strings arguments, const fs::path& input) {
    arguments.insert(arguments.end(), {"--input", input.string()});
    std::string command = "judge " + name;
    for (const std::string& word : arguments) command += " " + shell_quote(word);
    return command;
}

std::string saved_case_text(const fs::path& file, const std::string& command, const report::Style& style) {
    const std::string message =
        "  This test case is saved, and from now on runs first, as " + practice::saved_case_name(file);
    return style.paint(report::Colour::dim, message + ". To run it alone:") + "\n" + report::indented(command, 4);
}

void warn_if_progress_fails(Context& context, const std::function<void()>& step) try {
    step();
} catch (const std::runtime_error& error) {
    context.progress.clear();
    print_stderr(fmt::format("warning: your progress and saved test cases cannot be used: {}", error.what()));
}

}  // namespace xorjudge::cli
