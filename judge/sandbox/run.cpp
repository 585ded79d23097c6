#include "sandbox/run.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include "sandbox/running_program.hpp"

namespace xorjudge::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr Duration poll_interval = 25ms;

Descriptor sealed_copy(const Content& content) {
    const Descriptor copy(
        check_syscall(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a memory file"));
    content.write_to(copy.get());
    check_syscall(::fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL),
                  "seal a file");
    // Before Linux 6.7 a sealed file can be mapped shared only through a read-only descriptor.
    return open_file(fmt::format("/proc/self/fd/{}", copy.get()));
}

bool is_empty(const Pipe& pipe) {
    int waiting = 0;
    check_syscall(::ioctl(pipe.reader.get(), FIONREAD, &waiting), "look into a pipe");
    return waiting == 0;
}

}  // namespace

RunResult run(SandboxInstance& instance, const Command& command, const Content& input,
              const ShouldCancel& should_cancel) {
    RunningProgram running(instance, command, sealed_copy(input).get());
    while (!running.ended()) {
        running.advance(poll_interval);
        if (should_cancel && should_cancel()) running.stop();
    }
    return running.finish();
}

// The judge keeps both reading ends, so that nobody gets SIGPIPE, and the submission's writing end, so that the
// interactor sees end of file only when the judge lets it. After a failure the judge waits for the pipe to empty and
// puts one more byte in it. The interactor has asked for more than the submission wrote exactly if that byte is taken.
InteractiveResult run_interactive(InteractiveSide submission_side, InteractiveSide interactor_side, int success_code,
                                  const ShouldCancel& should_cancel) {
    Pipe to_interactor = make_shared_pipe();
    Pipe to_submission = make_shared_pipe();
    RunningProgram interactor(interactor_side.instance, interactor_side.command, to_interactor.reader.get(),
                              to_submission.writer.get());
    to_submission.writer.close();
    RunningProgram submission(submission_side.instance, submission_side.command, to_submission.reader.get(),
                              to_interactor.writer.get());

    bool probed = false;
    while (!submission.ended() || !interactor.ended()) {
        const bool failed = submission.ended() && !submission.outcome().exited_with(0);
        if (submission.ended() && to_interactor.writer && (!failed || is_empty(to_interactor))) {
            if (failed) write_all(to_interactor.writer.get(), "\n");
            probed = failed;
            to_interactor.writer.close();
        }
        const bool is_cancelled = should_cancel && should_cancel();
        if (is_cancelled || (probed && is_empty(to_interactor))) interactor.stop();
        if (is_cancelled || (interactor.ended() && !interactor.outcome().exited_with(success_code))) submission.stop();

        const int unread = submission.ended()   ? to_submission.reader.get()
                           : interactor.ended() ? to_interactor.reader.get()
                                                : -1;
        submission.advance(failed ? 1ms : poll_interval, &interactor, unread);
    }
    return {submission.finish(), interactor.finish(), probed && is_empty(to_interactor)};
}

}  // namespace xorjudge::sandbox
