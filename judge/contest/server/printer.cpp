#include "contest/server/printer.hpp"

#include <algorithm>
#include <thread>

#include "sandbox/process.hpp"

namespace xorjudge::contest {
namespace {

// Returns what the command said if it failed.
std::optional<std::string> run_print_command(const std::string& command, const std::string& text) try {
    const TemporaryFolder scratch;
    const fs::path input = scratch.path() / "printout.txt";
    const fs::path messages = scratch.path() / "messages";
    write_file(input, text);
    write_file(messages, "");
    // A child process starts in the root folder, and the organiser's command may have a relative path.
    const char* script = R"(exec 2>&1; cd "$1" && timeout -s KILL 30 sh -c "$2" <"$3")";
    const Descriptor output = open_file(messages, O_WRONLY);
    if (sandbox::ChildProcess("/bin/sh", {"-c", script, "print", fs::current_path(), command, input}, output.get(), 1)
            .wait())
        return std::nullopt;
    const std::string said(trimmed(Content::from_file(messages).head(Bytes{500})));
    return said.empty() ? "the command failed, or took over 30 seconds" : printable(said);
} catch (const std::exception& error) {
    return printable(error.what());
}

std::optional<std::size_t> first_waiting_print_job(const ContestState& state) {
    const auto job = std::ranges::find(state.print_jobs, PrintStatus::waiting, &PrintJob::status);
    return job != state.print_jobs.end() ? std::optional(job->id) : std::nullopt;
}

}  // namespace

void print_waiting_jobs(const std::stop_token& stop, SharedContest& contest, const std::string& command) {
    std::optional<PrintStatusChanged> unsaved;  // A job is not printed again only because the disk is full.
    while (!stop.stop_requested()) {
        try {
            const auto job = first_waiting_print_job(contest.read()->state());
            if (job && !unsaved) {
                const auto error = run_print_command(command, contest.event_store().read_printout(*job));
                unsaved = {.job = *job,
                           .status = error ? PrintStatus::failed : PrintStatus::printed,
                           .error = error.value_or("")};
            }
            if (unsaved) contest.write()->set_print_status({}, *unsaved);
            if (std::exchange(unsaved, std::nullopt)) continue;
        } catch (const InternalError& error) {
            contest.write()->set_alert("disk", std::string("A print job cannot be handled: ") + error.what());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
}

}  // namespace xorjudge::contest
