// `judge doctor`: checks the sandbox, the languages and the timing of this machine.
#include "cli/context.hpp"
#include "doctor/host_report.hpp"

namespace xorjudge::cli {

Subcommand doctor_command() {
    // A missing or broken language is only reported. The command fails only if no sandbox level works.
    const auto show_host = [](const CommonOptions& common) {
        Context context(common);
        const doctor::HostReport host = doctor::inspect_host(context.engine);
        context.print(common.json ? doctor::host_json(host) : doctor::host_text(host, context.style));
        return ExitCode::ok;
    };
    return {.name = "doctor",
            .summary = "Check this machine's sandbox, languages and timing",
            .run = show_host,
            .common_options = with_json | with_jobs_and_sandbox};
}

}  // namespace xorjudge::cli
