#include "cli/practice_common.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "formats/statement/statement.hpp"
#include "formats/zip.hpp"
#include "problem/package_dir.hpp"
#include "report/markdown.hpp"

namespace xorjudge::cli {
namespace {

// A key that is no path is a bundled problem's, even beside a folder of that name.
fs::path find_solution_package(const practice::SolutionFile& solution, const engine::EngineSettings& settings) {
    return fs::canonical(find_problem(settings.bundled_folder / "problems" / solution.problem_key, settings));
}

}  // namespace

RunTarget resolve_target(const std::string& problem, const Strings& files, const std::string& language,
                         const engine::EngineSettings& settings) {
    if (!files.empty()) return {find_problem(problem, settings), files, language};
    const toolchain::Languages languages(settings.languages_file);
    const auto make_target = [&](practice::SolutionFile solution) {
        const auto started_in = std::ranges::find(languages.all(), solution.language, &toolchain::Language::id);
        if (started_in == languages.all().end() || started_in->claims_extensions) solution.language.clear();
        const std::string file = solution.file.string();
        return RunTarget{find_solution_package(solution, settings),
                         {file.starts_with('-') ? "./" + file : file},
                         language.empty() ? solution.language : language};
    };
    std::error_code missing;
    // A program compiled by hand often has its problem's name, and no extension.
    if (fs::is_regular_file(problem, missing) && fs::path(problem).has_extension() && !formats::is_zip(problem)) {
        practice::ProgressStore progress_store(data_folder());
        if (const auto solution = practice::identify_solution(problem, progress_store, settings.bundled_folder))
            return make_target(*solution);
        throw UsageError(
            fmt::format("which problem is '{}' for? Name the problem first; `judge list` shows them", problem));
    }
    const std::string key =
        problem.empty() ? "" : practice::make_problem_key(find_problem(problem, settings), settings.bundled_folder);
    practice::ProgressStore progress_store(data_folder());
    for (const practice::SolutionFile& solution :
         practice::current_solutions(progress_store, settings.bundled_folder, languages)) {
        if (key.empty() || solution.problem_key == key) return make_target(solution);
    }
    throw UsageError(key.empty()
                         ? "no problem is started in this folder; name a PROBLEM, or run `judge start`"
                         : fmt::format("a FILE is required; name one, or run `judge start {}`", shell_quote(problem)));
}

Strings target_arguments(const RunTarget& target, const engine::EngineSettings& settings) {
    const std::string key = practice::make_problem_key(target.package, settings.bundled_folder);
    std::error_code missing;
    const bool is_bundled = !key.starts_with('/') && !fs::exists(fs::path(key) / "problem.yaml", missing);
    Strings arguments{is_bundled ? key : target.package.string()};
    arguments.insert(arguments.end(), target.files.begin(), target.files.end());
    if (!target.language.empty()) arguments.insert(arguments.end(), {"--language", target.language});
    if (!settings.root.empty()) arguments.insert(arguments.end(), {"--root", settings.root});
    return arguments;
}

fs::path current_problem(const std::string& name, const engine::EngineSettings& settings) {
    std::error_code missing;
    const bool is_source =
        fs::is_regular_file(name, missing) && fs::path(name).has_extension() && !formats::is_zip(name);
    return name.empty() || is_source ? resolve_target(name, {}, {}, settings).package : find_problem(name, settings);
}

Source load_submission(const fs::path& path, const Problem& problem, const std::string& language) {
    Source source = read_submission(path);
    for (const JurySolution& example : problem.jury_solutions) {
        std::error_code missing;
        if (fs::equivalent(example.source.path, path, missing))
            source = {path, example.source.files, example.source.language, example.source.entry};
    }
    if (!language.empty()) source.language = language;
    return source;
}

std::vector<practice::TrackEntry> bundled_tracks(const engine::EngineSettings& settings) {
    return practice::read_tracks(settings.bundled_folder / "problems/tracks.yaml");
}

StartedSolution start_solution(const fs::path& package, const std::string& language, const fs::path& folder,
                               const engine::EngineSettings& settings, bool force) {
    practice::ProgressStore progress_store(data_folder());
    const toolchain::Languages languages(settings.languages_file);
    const std::vector<practice::StartedFile> started = progress_store.started_files();
    const bool keeps_language =
        !started.empty() && std::ranges::count(languages.all(), started.front().language, &toolchain::Language::id) > 0;
    const toolchain::Language& chosen = languages.find_by_name(!language.empty() ? language
                                                               : keeps_language  ? started.front().language
                                                                                 : "cpp");
    const fs::path file =
        (folder / ((formats::is_zip(package) ? package.stem() : fs::canonical(package).filename()).string() +
                   chosen.extensions.front()))
            .lexically_normal();
    std::vector<fs::path> starters{settings.bundled_folder / "solutions/starters"};
    if (const fs::path config = config_folder(); !config.empty())
        starters.insert(starters.begin(), config / "starters");
    if (::access(folder.c_str(), W_OK) < 0)
        throw UsageError(fmt::format("you may not write in {}", fs::absolute(folder).lexically_normal().string()));
    const std::string starter = practice::read_starter(chosen, starters);
    if (force) replace_file(file, starter);
    StartedSolution result{{file, practice::make_problem_key(package, settings.bundled_folder), chosen.id},
                           force || create_file(file, starter)};
    progress_store.record_start(file, result.solution.problem_key, chosen.id);
    return result;
}

Hints reveal_hint(const Problem& problem, const engine::EngineSettings& settings) {
    Hints hints{formats::read_hints(problem)};
    hints.total = hints.revealed.size();
    if (hints.total > 0)
        hints.revealed.resize(
            practice::ProgressStore(data_folder())
                .reveal_hint(practice::make_problem_key(problem.origin, settings.bundled_folder), hints.total));
    return hints;
}

std::string hints_text(const Hints& hints, const Problem& problem, const report::Style& style) {
    std::string markdown = hints.total == 0 ? "This problem has no hints.\n\n" : "";
    for (std::size_t i = 0; i < hints.revealed.size(); ++i)
        markdown += fmt::format("## Hint {} of {}\n\n{}\n", i + 1, hints.total, hints.revealed[i]);
    if (hints.revealed.size() == hints.total && formats::read_editorial(problem))
        markdown += "For the whole solution: `judge hint --editorial`\n";
    return report::markdown_text(markdown, style);
}

std::string reproduce_command(Strings arguments, const fs::path& input) {
    arguments.insert(arguments.end(), {"--input", input.string()});
    std::string command = "judge stress";
    for (const std::string& word : arguments) command += " " + shell_quote(word);
    return command;
}

std::string saved_case_text(const fs::path& file, const std::string& command, const report::Style& style) {
    return style.paint(report::Colour::dim, fmt::format("  It runs first from now on, as saved/{}. To run it alone:",
                                                        file.stem().string())) +
           "\n" + report::indented(command, 4);
}

void warn_if_progress_fails(Context& context, const std::function<void()>& step) {
    try {
        step();
    } catch (const std::runtime_error& error) {
        context.progress.clear();
        write_all(STDERR_FILENO, fmt::format("warning: going on without your progress and saved cases: {}\n",
                                             printable(error.what())));
    }
}

}  // namespace xorjudge::cli
