#include "cli/context.hpp"
#include "report/judgement_json.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge::cli {
namespace {

// A language that is missing is the user's choice, and one that is broken is shown; only the sandbox can fail this.
ExitCode show_host(const CommonOptions& common) {
    Context context(common);
    const engine::HostReport host = engine::inspect_host(context.engine);
    context.print(common.json ? report::doctor_json(host) : report::host_text(host, context.style));
    return ExitCode::ok;
}

}  // namespace

Subcommand doctor_command() {
    return {.name = "doctor",
            .summary = "Check this machine's sandbox, languages and timing",
            .run = show_host,
            .common_options = with_json | with_jobs_and_sandbox};
}

}  // namespace xorjudge::cli
