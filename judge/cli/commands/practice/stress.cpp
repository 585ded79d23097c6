#include "stress/search.hpp"

#include <fmt/core.h>

#include <random>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "practice/saved_cases.hpp"
#include "problem/package_dir.hpp"
#include "report/json_value.hpp"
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
    double time_limit = 0;
    std::string tolerance;
};

// The same for a package and for loose files.
struct StressJob {
    Problem problem;  // as far as the report needs it
    std::string key;
    Strings arguments;
    std::string title;
    std::function<stress::StressResult(const stress::StressSettings&)> run;
    std::string tag;
};

StressJob package_job(engine::Engine& engine, const StressOptions& options) {
    if (!options.generator.empty() || !options.validator.empty() || !options.checker.empty() ||
        options.time_limit > 0 || !options.tolerance.empty())
        throw UsageError("--generator, --validator, --checker, --tolerance and --time-limit go with --against");
    const RunTarget target = resolve_target(options.problem, options.file.empty() ? Strings{} : Strings{options.file},
                                            options.language, engine.settings);
    const Problem problem = formats::read_package(target.package, engine.settings.open_options());
    const Source source = load_submission(target.files.front(), problem, target.language);
    return {problem, practice::make_problem_key(problem.origin, engine.settings.bundled_folder),
            target_arguments(target, engine.settings), target.files.front() + " · " + problem.id,
            [&engine, problem, source](const stress::StressSettings& stress_settings) {
                return stress::stress_test_package(engine, problem, source, stress_settings);
            }};
}

StressJob standalone_job(engine::Engine& engine, const StressOptions& options) {
    if (options.problem.empty() || !options.file.empty() || options.generator.empty())
        throw UsageError("with --against, write: judge stress FILE --against BRUTE --generator GEN");
    Source source = read_submission(options.problem);
    source.language = options.language;
    const auto if_given = [](const std::string& path) {
        return path.empty() ? std::nullopt : std::optional(read_submission(path));
    };
    const stress::StandaloneProblem standalone{
        read_submission(options.against),
        read_submission(options.generator),
        if_given(options.validator),
        if_given(options.checker),
        from_seconds(options.time_limit > 0 ? options.time_limit : 2),
        options.tolerance.empty() ? Strings{} : Strings{"float_tolerance", options.tolerance}};
    Strings arguments{options.problem, "--against", options.against, "--generator", options.generator};
    for (const auto& [name, value] :
         {std::pair{"--validator", options.validator},
          {"--checker", options.checker},
          {"--tolerance", options.tolerance},
          {"--language", options.language},
          {"--time-limit", options.time_limit > 0 ? fmt::format("{}", options.time_limit) : ""}}) {
        if (!value.empty()) arguments.insert(arguments.end(), {name, value});
    }
    // People reuse the names gen.py and brute.cpp from problem to problem, so the cases belong to the generator's text.
    std::string generator_text;
    for (const File& file : standalone.generator.files) generator_text += compute_digest(file.content);
    return {{.checker = standalone.checker},
            fs::canonical(options.against),
            arguments,
            options.problem + " · against " + options.against,
            [&engine, standalone, source](const stress::StressSettings& stress_settings) {
                return stress::stress_test_standalone(engine, standalone, source, stress_settings);
            },
            compute_digest(generator_text).substr(0, 6) + "-"};
}

ExitCode forget_saved_cases(Context& context, const CommonOptions& common, const StressOptions& options) {
    const engine::EngineSettings& settings = context.engine.settings;
    const std::string key =
        options.against.empty()
            ? practice::make_problem_key(current_problem(options.problem, settings), settings.bundled_folder)
            : standalone_job(context.engine, options).key;
    const std::size_t count = practice::SavedCases(data_folder(), key).remove_all();
    context.print(common.json ? dump_json({{"forgotten", count}}) + "\n"
                              : fmt::format("Forgot {}.\n", pluralize(count, "saved case")));
    return ExitCode::ok;
}

ExitCode stress_file(const CommonOptions& common, const StressOptions& options) {
    Context context(common);
    if (options.forget) return forget_saved_cases(context, common, options);
    const StressJob job =
        options.against.empty() ? package_job(context.engine, options) : standalone_job(context.engine, options);
    stress::StressSettings stress_settings{
        .time = from_seconds(options.seconds),
        .seed = options.seed >= 0 ? static_cast<std::uint64_t>(options.seed) : std::random_device()() % 1'000'000};
    if (options.input.empty()) {
        warn_if_progress_fails(context, [&] {
            stress_settings.saved_cases = practice::SavedCases(data_folder(), job.key, job.tag).load();
        });
    } else {
        stress_settings.single_input = practice::read_extra_case(options.input);
    }
    const stress::StressResult result = job.run(stress_settings);

    fs::path saved;
    if (result.counterexample && result.counterexample->input_to_save)
        warn_if_progress_fails(context, [&] {
            saved = practice::SavedCases(data_folder(), job.key, job.tag).save(*result.counterexample);
        });
    const std::string command = reproduce_command(job.arguments, saved);
    if (common.json) {
        Json document = stress::stress_json(result);
        document.update({{"seed", stress_settings.seed},
                         {"saved", saved.empty() ? Json() : Json(saved.string())},
                         {"command", saved.empty() ? Json() : Json(command)}});
        context.print(dump_json(document) + "\n");
    } else {
        const std::string title = printable_line(job.title) +
                                  (stress_settings.single_input ? "" : fmt::format(" · seed {}", stress_settings.seed));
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
                        {.names = "--seconds",
                         .target = &options->seconds,
                         .help = "How long to search, and then how long to shrink the input (default: 10)",
                         .value_name = "N",
                         .min = 0.01,
                         .max = 86'400},
                        {"--seed", &options->seed, "Repeat the search that had this seed (default: a new seed)", "N"},
                        {"--input", &options->input, "Try only this input", "FILE"},
                        {"--forget", &options->forget, "Delete your saved test cases for this problem"},
                        {"--against", &options->against,
                         "Compare with this slow but correct solution, and use no PROBLEM", "FILE"},
                        {"--generator", &options->generator,
                         "With --against: a program that takes a seed and prints an input", "FILE"},
                        {"--validator", &options->validator,
                         "With --against: a program that exits with 42 on valid input", "FILE"},
                        {"--checker", &options->checker, "With --against: a checker, if several answers can be correct",
                         "FILE"},
                        {"--tolerance", &options->tolerance,
                         "With --against: the error allowed in real numbers, such as 1e-6", "E"},
                        {.names = "--time-limit",
                         .target = &options->time_limit,
                         .help = "With --against: the time limit in seconds (default: 2)",
                         .value_name = "N",
                         .min = 0.01,
                         .max = 3600}},
            .run = [options](const CommonOptions& common) { return stress_file(common, *options); },
            .common_options = with_judging_options};
}

}  // namespace xorjudge::cli
