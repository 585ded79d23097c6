#include "sandbox/transcript.hpp"

#include <poll.h>
#include <unistd.h>

#include "sandbox/running_program.hpp"

namespace xorjudge::sandbox {
namespace {

// Well under what a pipe holds, so that passing bytes on never has to wait.
constexpr std::size_t max_transcript_size = std::size_t{32} * 1024;

struct Relay {
    Pipe from_writer = make_shared_pipe();
    Pipe to_reader = make_shared_pipe();
};

}  // namespace

void record_transcript(InteractiveSide submission_side, InteractiveSide interactor_side,
                       const TranscriptListener& listener, const ShouldCancel& should_cancel) {
    std::array<Relay, 2> relays;
    auto& [to_interactor, to_submission] = relays;
    RunningProgram interactor(interactor_side.instance, interactor_side.command, to_interactor.to_reader.reader.get(),
                              to_submission.from_writer.writer.get());
    RunningProgram submission(submission_side.instance, submission_side.command, to_submission.to_reader.reader.get(),
                              to_interactor.from_writer.writer.get());
    for (Relay& relay : relays) relay.from_writer.writer.close();

    std::array<char, 4096> chunk{};
    for (std::size_t total = 0; total < max_transcript_size && !should_cancel();) {
        const bool both_ended = submission.ended() && interactor.ended();
        std::array<pollfd, 2> waits{
            {{to_interactor.from_writer.reader.get(), POLLIN}, {to_submission.from_writer.reader.get(), POLLIN}}};
        if (::poll(waits.data(), waits.size(), 1) == 0 && both_ended) break;
        for (std::size_t i = 0; i < relays.size(); ++i) {
            if (waits.at(i).revents == 0) continue;
            Relay& relay = relays.at(i);
            const auto size = static_cast<std::size_t>(
                check_syscall(::read(relay.from_writer.reader.get(), chunk.data(), chunk.size()), "read a pipe"));
            if (size == 0) {
                relay.from_writer.reader.close();
                relay.to_reader.writer.close();
                continue;
            }
            total += size;
            listener(&relay == &to_interactor, {chunk.data(), size});
            write_all(relay.to_reader.writer.get(), {chunk.data(), size});
        }
        if (!both_ended) submission.advance({}, &interactor);
    }
    submission.stop();
    interactor.stop();
    while (!submission.ended() || !interactor.ended()) submission.advance(std::chrono::milliseconds(25), &interactor);
}

}  // namespace xorjudge::sandbox
