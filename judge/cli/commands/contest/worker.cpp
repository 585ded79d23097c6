#include <fmt/core.h>

#include "cli/shutdown_signals.hpp"
#include "cli/commands/contest/serve_options.hpp"
#include "contest/cluster/worker/worker.hpp"

namespace xorjudge {
namespace {

struct WorkerOptions {
    std::string file;
    std::string name;
};

Exit work(const CommonOptions& common, const WorkerOptions& options) {
    require_sandbox(common);
    if (std::error_code missing; !fs::exists(options.file, missing) || fs::is_directory(options.file, missing))
        throw UsageError(fmt::format(
            "there is no file '{}'; `judge contest serve DIR --nats URL` writes DIR/worker.yaml", options.file));
    const contest::Invitation invitation = contest::read_invitation(options.file);
    Context context(common);
    context.progress.retire();
    Engine& engine = context.engine;
    engine.sandbox.hide(options.file);
    std::signal(SIGPIPE, SIG_IGN);
    const std::string name = options.name.empty() ? contest::host_name() : options.name;

    const auto stocked = [&, is_first = true](const contest::Briefing& briefing, const contest::Stock& stock) mutable {
        Words languages;
        for (const auto& [id, compiler] : stock.languages) languages.push_back(id);
        for (const std::string& trouble : stock.troubles) remark(trouble);
        const std::string text =
            fmt::format("Judging for {} at {} as {}, {} at once: {} in {}.", briefing.contest, invitation.server, name,
                        engine.jobs.workers(), counted(stock.problems.size(), "problem"),
                        languages.empty() ? "no language" : join(languages, ", "));
        const Json object{{"server", invitation.server},
                          {"name", name},
                          {"judges", engine.jobs.workers()},
                          {"problems", stock.problems.size()},
                          {"languages", languages}};
        if (!std::exchange(is_first, false)) return remark(text);
        print(common.json ? dumped(object) + "\n"
                          : printable(text) + "\nCtrl-C stops it, once the jobs in hand are done.\n");
    };
    Endings endings;
    contest::Worker worker(engine, invitation, name, {stocked, remark, endings.on_fault()});
    const contest::Panel panel(worker, engine, endings.on_fault());
    try {
        endings.wait();
    } catch (...) {
        worker.leave();
        throw;
    }
    endings.let_through();
    while (!worker.leave()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    remark(fmt::format("Stopped after {}.", counted(worker.judged(), "job")));
    return Exit::ok;
}

}  // namespace

Subcommand worker_command() {
    const auto options = std::make_shared<WorkerOptions>();
    return {"worker",
            "Contests",
            "Judge for a contest that is served with --nats",
            {{"FILE", &options->file, "A copy of the server's worker.yaml", "FILE", true},
             {"--name", &options->name, "What the jury's page calls it (default: this computer's name)", "NAME"}},
            [options](const CommonOptions& common) { return work(common, *options); }};
}

}  // namespace xorjudge
