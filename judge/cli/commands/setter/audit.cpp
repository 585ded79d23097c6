// `judge audit`: finds bugs that a problem's test cases would miss, and with --fix adds test cases for them.
#include "authoring/audit/audit.hpp"
#include "cli/context.hpp"
#include "formats/icpc/add_test_case.hpp"

namespace xorjudge::cli {
namespace {

struct AuditOptions {
    std::string problem;
    double seconds = 10;
    std::int64_t seed = 0;
    std::int64_t mutants = 300;
    Strings solutions;
    bool fix = false;
};

ExitCode audit_problem(const CommonOptions& common, const AuditOptions& options) {
    Context context(common);
    const Problem problem = open_problem(options.problem, context.engine.settings);
    if (options.fix) require_editable_package(problem, "--fix");
    const authoring::AuditSettings settings{.time = from_seconds(options.seconds),
                                            .seed = static_cast<std::uint64_t>(options.seed),
                                            .max_mutants = static_cast<std::size_t>(options.mutants),
                                            .only_solutions = options.solutions,
                                            .cache = result_cache_mode(common)};
    authoring::AuditResult result = authoring::audit_test_data(context.engine, problem, settings);
    for (const TestCase* test : result.counterexamples()) {
        if (!options.fix) break;
        const fs::path added = formats::add_test_case(problem, *test, common.force);
        if (std::ranges::count(result.added_test_cases, added) == 0) result.added_test_cases.push_back(added);
    }
    context.print(common.json ? authoring::audit_json(result, problem)
                              : authoring::audit_text(result, problem, context.style));
    return result.status() == authoring::AuditStatus::weak_tests ? ExitCode::rejected : ExitCode::ok;
}

}  // namespace

Subcommand audit_command() {
    const auto options = std::make_shared<AuditOptions>();
    return {.name = "audit",
            .summary = "Find the bugs that a problem's test cases would miss",
            .options = {{"PROBLEM", &options->problem, "The problem", {}, true},
                        number_option("--seconds", &options->seconds,
                                      "How long to search for inputs that catch the missed bugs (default: 10)", 0.01,
                                      86'400),
                        {"--seed", &options->seed, "The random seed of that search (default: 0)", "N"},
                        number_option("--mutants", &options->mutants,
                                      "How many solutions with a small bug to try (default: 300)", 1, 100'000),
                        {"--solution", &options->solutions,
                         "Audit only the jury solutions that have this text in their names", "TEXT"},
                        {"--fix", &options->fix, "Add the inputs that it finds to the problem's test cases"}},
            .run = [options](const CommonOptions& common) { return audit_problem(common, *options); },
            .common_options = with_judging_options | with_force};
}

}  // namespace xorjudge::cli
