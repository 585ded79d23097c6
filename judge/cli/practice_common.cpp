#include "cli/practice_common.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "formats/zip.hpp"
#include "formats/statement/statement.hpp"
#include "problem/package_dir.hpp"
#include "report/markdown.hpp"

namespace xorjudge {
namespace {

// A key that is no path is a bundled problem's, even beside a folder of that name.
fs::path package_of(const Work& work, const EngineSettings& settings) {
    return fs::canonical(find_problem(settings.bundled_folder / "problems" / work.problem, settings));
}

}  // namespace

Target find_target(const std::string& problem, const Words& files, const std::string& language,
                   const EngineSettings& settings) {
    if (!files.empty()) return {find_problem(problem, settings), files, language};
    const Languages languages(settings.languages_file);
    const auto target_of = [&](Work work) {
        const auto started_in = std::ranges::find(languages.all(), work.language, &Language::id);
        if (started_in == languages.all().end() || started_in->claims_extensions) work.language.clear();
        const std::string file = work.file.string();
        return Target{package_of(work, settings),
                      {file.starts_with('-') ? "./" + file : file},
                      language.empty() ? work.language : language};
    };
    std::error_code missing;
    // A program compiled by hand often has its problem's name, and no extension.
    if (fs::is_regular_file(problem, missing) && fs::path(problem).has_extension() && !is_zip(problem)) {
        Journal journal(data_folder());
        if (const auto work = work_of(problem, journal, settings.bundled_folder)) return target_of(*work);
        throw UsageError(
            fmt::format("which problem is '{}' for? Name the problem first; `judge list` shows them", problem));
    }
    const std::string key = problem.empty() ? "" : key_of(find_problem(problem, settings), settings.bundled_folder);
    Journal journal(data_folder());
    for (const Work& work : work_at_hand(journal, settings.bundled_folder, languages)) {
        if (key.empty() || work.problem == key) return target_of(work);
    }
    throw UsageError(key.empty()
                         ? "no problem is started in this folder; name a PROBLEM, or run `judge start`"
                         : fmt::format("a FILE is required; name one, or run `judge start {}`", shell_word(problem)));
}

Words arguments_for(const Target& target, const EngineSettings& settings) {
    const std::string key = key_of(target.package, settings.bundled_folder);
    std::error_code missing;
    const bool is_bundled = !key.starts_with('/') && !fs::exists(fs::path(key) / "problem.yaml", missing);
    Words arguments{is_bundled ? key : target.package.string()};
    arguments.insert(arguments.end(), target.files.begin(), target.files.end());
    if (!target.language.empty()) arguments.insert(arguments.end(), {"--language", target.language});
    if (!settings.root.empty()) arguments.insert(arguments.end(), {"--root", settings.root});
    return arguments;
}

fs::path problem_at_hand(const std::string& name, const EngineSettings& settings) {
    std::error_code missing;
    const bool is_source = fs::is_regular_file(name, missing) && fs::path(name).has_extension() && !is_zip(name);
    return name.empty() || is_source ? find_target(name, {}, {}, settings).package : find_problem(name, settings);
}

Source source_at(const fs::path& path, const Problem& problem, const std::string& language) {
    Source source = read_submission(path);
    for (const Example& example : problem.examples) {
        std::error_code missing;
        if (fs::equivalent(example.source.path, path, missing))
            source = {path, example.source.files, example.source.language, example.source.entry};
    }
    if (!language.empty()) source.language = language;
    return source;
}

std::vector<Lesson> bundled_lessons(const EngineSettings& settings) {
    return read_tracks(settings.bundled_folder / "problems/tracks.yaml");
}

Beginning begin_work(const fs::path& package, const std::string& language, const fs::path& folder,
                     const EngineSettings& settings, bool force) {
    Journal journal(data_folder());
    const Languages languages(settings.languages_file);
    const std::vector<StartedFile> started = journal.started_files();
    const bool keeps_language =
        !started.empty() && std::ranges::count(languages.all(), started.front().language, &Language::id) > 0;
    const Language& chosen = languages.named(!language.empty() ? language
                                             : keeps_language  ? started.front().language
                                                               : "cpp");
    const fs::path file = (folder / ((is_zip(package) ? package.stem() : fs::canonical(package).filename()).string() +
                                     chosen.extensions.front()))
                              .lexically_normal();
    std::vector<fs::path> starters{settings.bundled_folder / "solutions/starters"};
    if (const fs::path config = config_folder(); !config.empty())
        starters.insert(starters.begin(), config / "starters");
    if (::access(folder.c_str(), W_OK) < 0)
        throw UsageError(fmt::format("you may not write in {}", fs::absolute(folder).lexically_normal().string()));
    const std::string starter = starter_for(chosen, starters);
    if (force) replace_file(file, starter);
    Beginning beginning{{file, key_of(package, settings.bundled_folder), chosen.id},
                        force || create_file(file, starter)};
    journal.note_start(file, beginning.work.problem, chosen.id);
    return beginning;
}

Hints reveal_hint(const Problem& problem, const EngineSettings& settings) {
    Hints hints{hints_of(problem)};
    hints.total = hints.revealed.size();
    if (hints.total > 0)
        hints.revealed.resize(
            Journal(data_folder()).reveal_hint(key_of(problem.origin, settings.bundled_folder), hints.total));
    return hints;
}

std::string hints_text(const Hints& hints, const Problem& problem, const Style& style) {
    std::string markdown = hints.total == 0 ? "This problem has no hints.\n\n" : "";
    for (std::size_t i = 0; i < hints.revealed.size(); ++i)
        markdown += fmt::format("## Hint {} of {}\n\n{}\n", i + 1, hints.total, hints.revealed[i]);
    if (hints.revealed.size() == hints.total && editorial_of(problem))
        markdown += "For the whole solution: `judge hint --editorial`\n";
    return markdown_text(markdown, style);
}

std::string reproducing_command(Words arguments, const fs::path& input) {
    arguments.insert(arguments.end(), {"--input", input.string()});
    std::string command = "judge stress";
    for (const std::string& word : arguments) command += " " + shell_word(word);
    return command;
}

std::string saved_text(const fs::path& file, const std::string& command, const Style& style) {
    return style.paint(Colour::dim, fmt::format("  It runs first from now on, as saved/{}. To run it alone:",
                                                file.stem().string())) +
           "\n" + indented(command, 4);
}

void with_progress(Context& context, const std::function<void()>& step) {
    try {
        step();
    } catch (const std::runtime_error& error) {
        context.progress.clear();
        write_all(STDERR_FILENO, fmt::format("warning: going on without your progress and saved cases: {}\n",
                                             printable(error.what())));
    }
}

}  // namespace xorjudge
