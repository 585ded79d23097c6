#include "cli/context.hpp"
#include "report/judgement_json.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge {
namespace {

// A language that is missing is the user's choice, and one that is broken is shown; only the sandbox can fail this.
Exit show_host(const CommonOptions& common) {
    Context context(common);
    const HostReport host = examine_host(context.engine);
    context.print(common.json ? doctor_json(host) : host_text(host, context.style));
    return Exit::ok;
}

}  // namespace

Subcommand doctor_command() {
    return {"doctor", "This host", "Show this host's sandbox level, languages and timing noise", {}, show_host};
}

}  // namespace xorjudge
