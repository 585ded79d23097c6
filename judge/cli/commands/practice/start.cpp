// `judge start`: writes a starter file for a problem.

#include <fmt/core.h>
#include <unistd.h>

#include "cli/background_preparation.hpp"
#include "cli/practice_common.hpp"
#include "engine/prepare/preparation.hpp"
#include "formats/package.hpp"
#include "statement/statement.hpp"

namespace xorjudge::cli {
namespace {

struct StartOptions {
    std::string problem;
    std::string track;
    std::string language;
};

fs::path problem_to_start(const StartOptions& options, const engine::EngineSettings& settings,
                          practice::Workspace& workspace) {
    if (!options.problem.empty() && !options.track.empty()) throw UsageError("give a problem or --track, not both");
    if (!options.problem.empty()) return find_problem(options.problem, settings);
    if (options.track.empty()) {
        if (auto package = workspace.next_problem()) return *std::move(package);
        throw UsageError("you have solved every problem; to solve one again, name it");
    }
    if (auto package = workspace.next_problem_in_track(options.track)) return *std::move(package);
    throw UsageError("you have solved every problem of this track; to solve one again, name it");
}

// Writes the problem's public files into `folder`, and returns their paths. A file that is there already is kept.
Strings write_public_files(const CommonOptions& common, const Problem& problem, const fs::path& folder) {
    std::optional<Context> context;  // its cache holds the inputs that are generated
    Files files = problem.attachments;
    if (is_output_only(problem)) {
        context.emplace(common);
        files = files_for_contestants(engine::prepare(context->engine, problem, engine::PrepareFor::judging).problem);
    }
    Strings paths;
    for (const File& file : files) {
        const fs::path path = folder / file.name;
        paths.push_back(path);
        if (!common.force && path_exists(path)) continue;
        fs::create_directories(path.parent_path());
        const std::string text = file.content.text();
        replace_file(path, text);
        if (text.starts_with("#!")) fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
    }
    return paths;
}

ExitCode start_problem(const CommonOptions& common, const StartOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    practice::Workspace workspace(settings, data_folder());
    const fs::path package = problem_to_start(options, settings, workspace);
    OpenOptions open_options = settings.open_options();
    open_options.allows_missing_interactor = true;
    const Problem problem = formats::read_package(package, open_options);
    const auto [solution, is_new] = workspace.start(package, options.language, ".", common.force, problem);
    const fs::path folder = solution.file.stem().string() + "-files";
    const Strings public_files = write_public_files(common, problem, folder);
    try {
        toolchain::find_installation(toolchain::Languages(settings.languages_file).find_by_name(solution.language));
    } catch (const toolchain::MissingTool& missing) {
        print_stderr(fmt::format("warning: {}. To use C++ instead, run `judge start -l cpp`.", missing.what()));
    }
    const std::string file = solution.file.string();
    const char* invitation = is_new ? ": write your solution in " : ": continue in your file ";
    std::string text = printable_line(problem.title + invitation + file) + "\n";
    if (!public_files.empty()) {
        text += printable_line(fmt::format("The problem's {} are in {}/.",
                                           is_output_only(problem) ? "inputs" : "public files", folder.string())) +
                "\n";
    }
    if (statement::find_lesson(problem)) {
        const std::string command =
            "judge lesson" + (options.problem.empty() ? "" : " " + shell_quote(options.problem));
        text += printable_line("A lesson prepares you for this problem. Read it with `" + command + "`.") + "\n";
    }
    text +=
        "Read the statement with `judge show`. Judge your solution with `judge run`, or on every save with `judge "
        "watch`.\n";
    if (is_output_only(problem)) {
        text += printable_line(fmt::format("This problem is output-only. To judge outputs that you have made, such as "
                                           "{}, run `judge run {} FOLDER`.",
                                           problem.cases.back().output_name,
                                           shell_quote(options.problem.empty() ? problem.id : options.problem))) +
                "\n";
    }
    // A script would run its next command at once, and the two would only compete.
    const bool prepares = !common.json && ::isatty(STDOUT_FILENO) != 0 && !is_output_only(problem);
    if (prepares) text += "The judge is getting ready in the background, which takes some seconds.\n";
    const Json document{{"problem", problem.id},
                        {"file", file},
                        {"language", solution.language},
                        {"created", is_new},
                        {"attachments", public_files}};
    print(common.json ? dump_json(document) + "\n" : text);
    if (prepares) prepare_in_background(common, {.package = package, .files = {file}, .language = solution.language});
    return ExitCode::ok;
}

}  // namespace

Subcommand start_command() {
    const auto options = std::make_shared<StartOptions>();
    return {.name = "start",
            .summary = "Start a problem: write a starter file in this folder",
            .options = {{"PROBLEM", &options->problem, "The problem (default: the next one that you have not solved)"},
                        {"--track", &options->track, "Start the first unsolved problem of this track", "ID"},
                        {"-l,--language", &options->language,
                         "cpp, python, java, rust, ... (default: the same as last time)", "ID"}},
            .run = [options](const CommonOptions& common) { return start_problem(common, *options); },
            .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
