// judge worker: judges submissions for a contest's server on another machine.

#include <fmt/core.h>

#include "cli/serve_options.hpp"
#include "cli/shutdown_signals.hpp"
#include "contest/cluster/worker/worker.hpp"
#include "contest/judging/judge_pool.hpp"

namespace xorjudge::cli {
namespace {

struct WorkerOptions {
    std::string file;
    std::string name;
};

ExitCode run_worker(const CommonOptions& common, const WorkerOptions& options) {
    require_sandbox(common);
    if (std::error_code missing; !fs::exists(options.file, missing) || fs::is_directory(options.file, missing))
        throw UsageError(fmt::format(
            "there is no file '{}'; `judge contest serve DIR --nats URL` writes DIR/worker.yaml", options.file));
    const contest::WorkerConfig config = contest::read_worker_config(options.file);
    Context context(common);
    context.progress.disable();
    engine::Engine& engine = context.engine;
    engine.sandbox.hide(options.file);
    std::signal(SIGPIPE, SIG_IGN);
    const std::string name = options.name.empty() ? http::host_name() : options.name;

    const auto on_prepared = [&, is_first = true](const contest::WorkerResources& resources) mutable {
        Strings languages;
        for (const auto& [id, compiler] : resources.languages) languages.push_back(id);
        for (const std::string& error : resources.errors) print_stderr(error);
        const std::string text =
            fmt::format("Judging for {} at {} as {}, {} at once: {} in {}.", resources.wanted.contest, config.server,
                        name, engine.jobs.thread_count(), pluralize(resources.problems.size(), "problem"),
                        languages.empty() ? "no language" : join(languages, ", "));
        const Json object{{"server", config.server},
                          {"name", name},
                          {"judges", engine.jobs.thread_count()},
                          {"problems", resources.problems.size()},
                          {"languages", languages}};
        if (!std::exchange(is_first, false)) return print_stderr(text);
        print(common.json ? dump_json(object) + "\n"
                          : printable(text) + "\nPress Ctrl-C to stop. The jobs in progress are finished first.\n");
    };
    ShutdownSignals signals;
    // An empty folder records that these addresses have worked, so that after a power cut the worker waits for them.
    const fs::path marker =
        config_folder() / "known-servers" / compute_digest(config.server + config.token + config.nats.url());
    std::error_code ignored;
    contest::Worker worker(engine, config, name, fs::exists(marker, ignored),
                           {on_prepared, print_stderr, signals.on_fault()});
    if (marker.is_absolute()) fs::create_directories(marker, ignored);
    const contest::JudgePool pool(worker, engine, signals.on_fault());
    try {
        signals.wait();
    } catch (...) {
        worker.drain();
        throw;
    }
    signals.unblock();
    while (!worker.drain()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    print_stderr(fmt::format("Stopped after {}.", pluralize(worker.judged(), "job")));
    return ExitCode::ok;
}

}  // namespace

Subcommand worker_command() {
    const auto options = std::make_shared<WorkerOptions>();
    return {
        .name = "worker",
        .summary = "Help to judge a contest that another machine serves with --nats",
        .options = {{"FILE", &options->file, "A copy of the server's worker.yaml", "FILE", true},
                    {"--name", &options->name, "Its name on the jury's page (default: this computer's name)", "NAME"}},
        .run = [options](const CommonOptions& common) { return run_worker(common, *options); },
        .common_options = with_json | with_jobs_and_sandbox | with_fresh_and_why};
}

}  // namespace xorjudge::cli
