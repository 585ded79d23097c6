// `judge stress`: finds a small input that a submission fails on, and saves it as a test case.
#include "stress/search.hpp"

#include <fmt/core.h>

#include <random>

#include "cli/build_options.hpp"
#include "cli/override_options.hpp"
#include "cli/practice_common.hpp"
#include "cli/practice_problem.hpp"
#include "formats/zip.hpp"
#include "practice/brute_force_cases.hpp"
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
};

// What to stress test, whether it comes from a package or from separate files.
struct StressJob {
    Problem problem;  // only as complete as the report needs
    std::string title;
    Strings arguments;        // for the command that reproduces a failure
    std::string problem_key;  // under which test cases are saved, unless there is a brute force
    std::optional<practice::BruteForceCases> brute_force_cases;
    std::function<stress::StressResult(const stress::StressSettings&)> run;

    practice::SavedCases saved_cases() const {
        return brute_force_cases ? brute_force_cases->inputs() : practice::SavedCases(data_folder(), problem_key);
    }
    fs::path save(const stress::Counterexample& found) const {
        fs::path input = saved_cases().save(found);
        if (brute_force_cases && found.answer_to_save) brute_force_cases->save_answer(input, *found.answer_to_save);
        return input;
    }
};

practice::RememberedOptions given_programs(const StressOptions& options) {
    return {.against = options.against, .generator = options.generator, .validator = options.validator};
}

// The file in this folder that was last stress tested without a problem, or an empty name.
std::string last_file_without_problem(const engine::EngineSettings& settings) {
    std::string name;
    fs::file_time_type latest = fs::file_time_type::min();
    for (const fs::directory_entry& entry : fs::directory_iterator(".")) {
        if (!file_exists(entry.path()) || formats::is_zip(entry.path())) continue;
        if (!path_exists(options_file(entry.path(), settings).path()) || entry.last_write_time() <= latest) continue;
        latest = entry.last_write_time();
        name = entry.path().filename();
    }
    return name;
}

// If the solution belongs to no problem, the target's package is empty.
RunTarget resolve_stress_target(const StressOptions& options, const engine::EngineSettings& settings) try {
    return resolve_target(options.problem, options.file.empty() ? Strings{} : Strings{options.file}, options.language,
                          settings);
} catch (const std::runtime_error&) {
    const std::string file = options.problem.empty() ? last_file_without_problem(settings) : options.problem;
    if (!options.file.empty() || !path_exists(file)) throw;
    if (options.against.empty() && !path_exists(options_file(file, settings).path())) throw;
    return {.files = {file}, .language = options.language};
}

// A test against the user's own brute force, which `used` names.
StressJob brute_force_job(engine::Engine& engine, const CommonOptions& common, const Problem& rules, Source source,
                          const practice::RememberedOptions& used) {
    if (used.against.empty() || used.generator.empty()) {
        throw UsageError(fmt::format(
            "name both programs: judge stress FILE --against BRUTE --generator GEN{}",
            rules.generators.empty() ? "" : "; or name neither, to use the problem's own generators and solution"));
    }
    if (is_same_file(used.against, source.path))
        throw UsageError("--against names the solution itself; name another program");
    stress::StandaloneProblem standalone{
        .brute_force = read_submission(used.against), .generator = read_submission(used.generator), .rules = rules};
    if (!used.validator.empty()) standalone.validator = read_submission(used.validator);
    apply_build_options(common, rules, {&source, 1}, {&standalone.brute_force, &standalone.generator});
    return {.problem = {.checker = rules.checker},
            .title = fmt::format("{}{} · against {}", source.path.string(), rules.id.empty() ? "" : " · " + rules.id,
                                 used.against.string()),
            .brute_force_cases = practice::BruteForceCases(data_folder(), standalone.brute_force, standalone.generator),
            .run = std::bind_front(stress::stress_test_standalone, std::ref(engine), standalone, source)};
}

StressJob job_for_problem(engine::Engine& engine, const CommonOptions& common, const RunTarget& target,
                          const StressOptions& options) {
    const PracticeProblem read = read_for_practice(target.package, engine.settings.open_options(), engine.settings);
    const Problem& problem = read.problem;
    print_notes(problem);
    Source source = load_submissions(target, problem).front();
    const practice::RememberedOptions used = practice::merge_options(read.options, given_programs(options));
    const practice::RememberedOptions programs{
        .against = used.against, .generator = used.generator, .validator = used.validator};
    Strings arguments = target_arguments(target, engine.settings);
    // A remembered brute force that is now the solution under test is compared with the problem's reference.
    const bool tests_remembered = options.against.empty() && is_same_file(used.against, source.path);
    if (programs == practice::RememberedOptions{} || (tests_remembered && !problem.jury_solutions.empty())) {
        if (problem.generators.empty() && problem.jury_solutions.empty())
            print_stderr("note: to test on new inputs, run `judge stress --against BRUTE --generator GEN` once");
        apply_build_options(common, problem, {&source, 1});
        return {.problem = problem,
                .title = target.files.front() + " · " + problem.id,
                .arguments = arguments,
                .problem_key = practice::make_problem_key(problem.origin, engine.settings.bundled_folder),
                .run = std::bind_front(stress::stress_test_package, std::ref(engine), problem, source)};
    }
    // A remembered program may be the cause of an error, but new ones are remembered only if there is none.
    const bool are_all_new = programs == given_programs(options);
    if (!are_all_new) report_remembered(programs, target.package, engine.settings);
    StressJob job = brute_force_job(engine, common, problem, source, used);
    if (are_all_new) report_remembered(programs, target.package, engine.settings);
    std::ranges::move(practice::option_arguments(programs), std::back_inserter(arguments));
    job.arguments = arguments;
    try_to_remember(options_file(target.package, engine.settings), used);
    return job;
}

// The same file name often serves for many problems, so a command with --against replaces all that is remembered.
StressJob job_for_file(engine::Engine& engine, const CommonOptions& common, const RunTarget& target,
                       const StressOptions& options) {
    const std::string& file = target.files.front();
    const practice::OptionsFile remembered = options_file(file, engine.settings);
    const ProblemOverrides& overrides = engine.settings.overrides;
    const practice::RememberedOptions given =
        practice::merge_options(options_to_remember(overrides), given_programs(options));
    const practice::RememberedOptions used =
        options.against.empty() ? practice::merge_options(remembered.load(), given) : given;
    if (used != given) report_remembered(used, file, engine.settings);
    Source source = read_submission(file);
    source.language = options.language;
    StressJob job = brute_force_job(engine, common, stress::default_stress_rules(file, with_options(overrides, used)),
                                    source, used);
    job.arguments = practice::option_arguments(used);
    job.arguments.insert(job.arguments.begin(), file);
    if (!options.language.empty()) job.arguments.insert(job.arguments.end(), {"--language", options.language});
    std::ranges::move(override_arguments(with_options(overrides, {})), std::back_inserter(job.arguments));
    try_to_remember(remembered, used);
    return job;
}

// Those that were found with a brute force are saved under its path.
ExitCode forget_saved_cases(Context& context, const CommonOptions& common, const StressOptions& options) {
    const engine::EngineSettings& settings = context.engine.settings;
    Strings keys;
    fs::path against = options.against;
    if (against.empty()) {
        const fs::path owner = remembered_for(options.problem, settings);
        keys.push_back(practice::make_problem_key(owner, settings.bundled_folder));
        against = options_file(owner, settings).load().against;
    }
    if (!against.empty()) keys.push_back(fs::weakly_canonical(fs::absolute(against)));
    std::size_t count = 0;
    for (const std::string& key : keys) count += practice::SavedCases(data_folder(), key).remove_all();
    context.print(common.json ? dump_json({{"forgotten", count}}) + "\n"
                              : fmt::format("Deleted {}.\n", pluralize(count, "saved test case")));
    return ExitCode::ok;
}

ExitCode stress_file(const CommonOptions& common, const StressOptions& options) {
    Context context(common);
    if (options.forget) return forget_saved_cases(context, common, options);
    const RunTarget target = resolve_stress_target(options, context.engine.settings);
    StressJob job = target.package.empty() ? job_for_file(context.engine, common, target, options)
                                           : job_for_problem(context.engine, common, target, options);
    std::ranges::move(build_arguments(common), std::back_inserter(job.arguments));
    stress::StressSettings settings{
        .time = from_seconds(options.seconds),
        .seed = options.seed >= 0 ? static_cast<std::uint64_t>(options.seed) : std::random_device()() % 1'000'000};
    settings.looks_for_warnings = !common.json || common.debug;
    if (options.input.empty()) {
        warn_if_progress_fails(context, [&] { settings.saved_cases = job.saved_cases().load(); });
    } else {
        settings.single_input = practice::read_extra_case(options.input);
    }
    const stress::StressResult result = job.run(settings);

    fs::path saved;
    if (result.counterexample && result.counterexample->input_to_save)
        warn_if_progress_fails(context, [&] { saved = job.save(*result.counterexample); });
    const std::string command = reproduce_command("stress", job.arguments, saved);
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
                         "Compare with this slow but correct solution; it is remembered, as are the next two", "FILE"},
                        {"--generator", &options->generator,
                         "With --against: a program that takes a seed and prints an input", "FILE"},
                        {"--validator", &options->validator,
                         "With --against: a .ctd script, or a program that exits with 42 on valid input", "FILE"}},
            .run = [options](const CommonOptions& common) { return stress_file(common, *options); },
            .common_options = with_judging_options | with_overrides | with_comparison | with_build_options};
}

}  // namespace xorjudge::cli
