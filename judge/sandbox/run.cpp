#include "sandbox/run.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include "sandbox/running_program.hpp"

namespace xorjudge {
namespace {

using namespace std::chrono_literals;

constexpr Duration look_interval = 25ms;

Descriptor sealed_copy(const Content& content) {
    const Descriptor copy(checked(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a memory file"));
    content.write_to(copy.get());
    checked(::fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL), "seal a file");
    // Before Linux 6.7 a sealed file can be mapped shared only through a read-only descriptor.
    return open_file(fmt::format("/proc/self/fd/{}", copy.get()));
}

bool is_empty(const Pipe& pipe) {
    int waiting = 0;
    checked(::ioctl(pipe.reader.get(), FIONREAD, &waiting), "look into a pipe");
    return waiting == 0;
}

}  // namespace

RunResult run(Cell& cell, const Command& command, const Content& input, const Abandon& abandon) {
    Running running(cell, command, sealed_copy(input).get());
    while (!running.ended()) {
        running.advance(look_interval);
        if (abandon && abandon()) running.stop();
    }
    return running.finish();
}

// The judge keeps both reading ends, so that nobody gets SIGPIPE, and the submission's writing end, so that the
// interactor sees end of file only when the judge lets it. After a failure the judge waits for the pipe to empty and
// puts one more byte in it. The interactor has asked for more than the submission wrote exactly if that byte is taken.
Dialogue interact(Party submission_party, Party interactor_party, int success, const Abandon& abandon) {
    Pipe questions = make_shared_pipe();
    Pipe replies = make_shared_pipe();
    Running interactor(interactor_party.cell, interactor_party.command, questions.reader.get(), replies.writer.get());
    replies.writer.close();
    Running submission(submission_party.cell, submission_party.command, replies.reader.get(), questions.writer.get());

    bool probed = false;
    while (!submission.ended() || !interactor.ended()) {
        const bool failed = submission.ended() && !submission.outcome().exited_with(0);
        if (submission.ended() && questions.writer && (!failed || is_empty(questions))) {
            if (failed) write_all(questions.writer.get(), "\n");
            probed = failed;
            questions.writer.close();
        }
        const bool abandoned = abandon && abandon();
        if (abandoned || (probed && is_empty(questions))) interactor.stop();
        if (abandoned || (interactor.ended() && !interactor.outcome().exited_with(success))) submission.stop();

        const int unread = submission.ended() ? replies.reader.get() : interactor.ended() ? questions.reader.get() : -1;
        submission.advance(failed ? 1ms : look_interval, &interactor, unread);
    }
    return {submission.finish(), interactor.finish(), probed && is_empty(questions)};
}

}  // namespace xorjudge
