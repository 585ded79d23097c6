#include "authoring/audit/audit.hpp"
#include "cli/context.hpp"
#include "formats/icpc/add_test_case.hpp"
#include "authoring/audit/audit_report.hpp"

namespace xorjudge {
namespace {

struct AuditOptions {
    std::string problem;
    double seconds = 10;
    std::int64_t seed = 0;
    std::int64_t mutants = 300;
    bool fix = false;
};

Exit audit_problem(const CommonOptions& common, const AuditOptions& options) {
    Context context(common);
    const Problem problem = open_problem(options.problem, context.engine.settings);
    if (options.fix) require_own_folder(problem, "--fix");
    AuditResult result = audit(context.engine, problem,
                               {from_seconds(options.seconds), static_cast<std::uint64_t>(options.seed),
                                static_cast<std::size_t>(options.mutants), result_cache_for(common)});
    for (const Survivor& survivor : result.survivors) {
        if (!options.fix || !survivor.witness) continue;
        const fs::path added = add_case_to(problem, survivor.witness->test, common.force);
        if (std::ranges::count(result.added, added) == 0) result.added.push_back(added);
    }
    context.print(common.json ? audit_json(result, problem) : audit_text(result, problem, context.style));
    return result.holes() > 0 ? Exit::rejected : Exit::ok;
}

}  // namespace

Subcommand audit_command() {
    const auto options = std::make_shared<AuditOptions>();
    return writing_files({"audit",
                          "Setting",
                          "Find the bugs that a problem's cases would miss",
                          {{"PROBLEM", &options->problem, "The problem", {}, true},
                           {.names = "--seconds",
                            .target = &options->seconds,
                            .help = "How long to search for inputs that break the surviving mutants (default: 10)",
                            .value_name = "N",
                            .least = 0.01,
                            .most = 86'400},
                           {"--seed", &options->seed, "Search among other inputs (default: 0)", "N"},
                           {.names = "--mutants",
                            .target = &options->mutants,
                            .help = "The most to build (default: 300)",
                            .value_name = "N",
                            .least = 1,
                            .most = 100'000},
                           {"--fix", &options->fix, "Add those inputs to the package as cases"}},
                          [options](const CommonOptions& common) { return audit_problem(common, *options); }});
}

}  // namespace xorjudge
