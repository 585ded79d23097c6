// `judge stress`: finds a small input that a submission fails on, and saves it as a test case.
#include "stress/search.hpp"

#include <fmt/core.h>

#include <random>

#include "cli/override_options.hpp"
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "practice/saved_cases.hpp"
#include "problem/package_dir.hpp"
#include "report/judgement_text.hpp"
#include "stress/reports.hpp"

namespace xorjudge::cli {
namespace {

struct StressOptions {
    std::string problem;
    std::string file;
    std::string language;
    double seconds = 10;
    std::int64_t seed = -1;
    std::string input;
    bool forget = false;
    std::string against;
    std::string generator;
    std::string validator;
    std::string checker;
};

// What to stress test, whether it comes from a package or from separate files.
struct StressJob {
    Problem problem;  // only as complete as the report needs
    std::string title;
    Strings arguments;  // for the command that reproduces a failure
    std::string key;    // these two identify the saved test cases
    std::string tag;
    std::function<stress::StressResult(const stress::StressSettings&)> run;

    practice::SavedCases saved_cases() const { return {data_folder(), key, tag}; }
};

StressJob package_job(engine::Engine& engine, const StressOptions& options) {
    if (!options.generator.empty() || !options.validator.empty() || !options.checker.empty())
        throw UsageError("--generator, --validator and --checker need --against");
    const RunTarget target = resolve_target(options.problem, options.file.empty() ? Strings{} : Strings{options.file},
                                            options.language, engine.settings);
    const Problem problem = formats::read_package(target.package, engine.settings.open_options());
    print_notes(problem);
    const Source source = load_submissions(target, problem).front();
    return {.problem = problem,
            .title = target.files.front() + " · " + problem.id,
            .arguments = target_arguments(target, engine.settings),
            .key = practice::make_problem_key(problem.origin, engine.settings.bundled_folder),
            .run = std::bind_front(stress::stress_test_package, std::ref(engine), problem, source)};
}

StressJob standalone_job(engine::Engine& engine, const StressOptions& options) {
    if (options.problem.empty() || !options.file.empty() || options.generator.empty())
        throw UsageError("with --against, write: judge stress FILE --against BRUTE --generator GEN");
    Source source = read_submission(options.problem);
    source.language = options.language;
    const auto if_given = [](const std::string& path) {
        return path.empty() ? std::nullopt : std::optional(read_submission(path));
    };
    const stress::StandaloneProblem standalone{.brute_force = read_submission(options.against),
                                               .generator = read_submission(options.generator),
                                               .validator = if_given(options.validator),
                                               .checker = if_given(options.checker),
                                               .overrides = engine.settings.overrides};
    Strings arguments{options.problem, "--against", options.against, "--generator", options.generator};
    for (const auto& [name, value] : {std::pair{"--validator", options.validator},
                                      {"--checker", options.checker},
                                      {"--language", options.language}}) {
        if (!value.empty()) arguments.insert(arguments.end(), {name, value});
    }
    std::ranges::move(override_arguments(engine.settings.overrides), std::back_inserter(arguments));
    // People reuse names such as gen.py for many problems, so saved test cases are tied to the generator's source code.
    std::string generator_text;
    for (const File& file : standalone.generator.files) generator_text += compute_digest(file.content);
    return {.problem = {.checker = standalone.checker},
            .title = options.problem + " · against " + options.against,
            .arguments = arguments,
            .key = fs::canonical(options.against),
            .tag = compute_digest(generator_text).substr(0, 6) + "-",
            .run = std::bind_front(stress::stress_test_standalone, std::ref(engine), standalone, source)};
}

ExitCode forget_saved_cases(Context& context, const CommonOptions& common, const StressOptions& options) {
    const engine::EngineSettings& settings = context.engine.settings;
    const std::string key =
        options.against.empty()
            ? practice::make_problem_key(current_problem(options.problem, settings), settings.bundled_folder)
            : standalone_job(context.engine, options).key;
    const std::size_t count = practice::SavedCases(data_folder(), key).remove_all();
    context.print(common.json ? dump_json({{"forgotten", count}}) + "\n"
                              : fmt::format("Deleted {}.\n", pluralize(count, "saved test case")));
    return ExitCode::ok;
}

ExitCode stress_file(const CommonOptions& common, const StressOptions& options) {
    Context context(common);
    if (options.forget) return forget_saved_cases(context, common, options);
    const StressJob job =
        options.against.empty() ? package_job(context.engine, options) : standalone_job(context.engine, options);
    stress::StressSettings settings{
        .time = from_seconds(options.seconds),
        .seed = options.seed >= 0 ? static_cast<std::uint64_t>(options.seed) : std::random_device()() % 1'000'000};
    if (options.input.empty()) {
        warn_if_progress_fails(context, [&] { settings.saved_cases = job.saved_cases().load(); });
    } else {
        settings.single_input = practice::read_extra_case(options.input);
    }
    const stress::StressResult result = job.run(settings);

    fs::path saved;
    if (result.counterexample && result.counterexample->input_to_save)
        warn_if_progress_fails(context, [&] { saved = job.saved_cases().save(*result.counterexample); });
    const std::string command = reproduce_command(job.arguments, saved);
    if (common.json) {
        Json document = stress::stress_json(result);
        document.update({{"seed", settings.seed},
                         {"saved", saved.empty() ? Json() : Json(saved.string())},
                         {"command", saved.empty() ? Json() : Json(command)}});
        context.print(dump_json(document) + "\n");
    } else {
        const std::string title =
            printable_line(job.title) + (settings.single_input ? "" : fmt::format(" · seed {}", settings.seed));
        context.print(context.style.paint(report::Colour::bold, title) + "\n" +
                      stress::stress_text(result, job.problem, context.style) +
                      (saved.empty() ? "" : saved_case_text(saved, command, context.style)));
    }
    return result.counterexample ? ExitCode::rejected : ExitCode::ok;
}

}  // namespace

Subcommand stress_command() {
    const auto options = std::make_shared<StressOptions>();
    return {.name = "stress",
            .summary = "Find a small input on which your solution fails",
            .options = {{"PROBLEM", &options->problem, current_problem_help},
                        {"FILE", &options->file, "Your solution"},
                        {"-l,--language", &options->language, language_help, "ID"},
                        number_option("--seconds", &options->seconds,
                                      "How long to search, and then how long to shrink the input (default: 10)", 0.01,
                                      86'400),
                        {"--seed", &options->seed, "Repeat the search that had this seed (default: a new seed)", "N"},
                        {"--input", &options->input, "Try only this input", "FILE"},
                        {"--forget", &options->forget, "Delete your saved test cases for this problem"},
                        {"--against", &options->against,
                         "Compare with this slow but correct solution, and use no PROBLEM", "FILE"},
                        {"--generator", &options->generator,
                         "With --against: a program that takes a seed and prints an input", "FILE"},
                        {"--validator", &options->validator,
                         "With --against: a .ctd script, or a program that exits with 42 on valid input", "FILE"},
                        {"--checker", &options->checker, "With --against: a checker, if several answers can be correct",
                         "FILE"}},
            .run = [options](const CommonOptions& common) { return stress_file(common, *options); },
            .common_options = with_judging_options | with_overrides};
}

}  // namespace xorjudge::cli
