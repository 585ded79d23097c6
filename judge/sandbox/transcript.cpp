#include "sandbox/transcript.hpp"

#include <poll.h>
#include <unistd.h>

#include "sandbox/running_program.hpp"

namespace xorjudge {
namespace {

// Well under what a pipe holds, so that passing bytes on never has to wait.
constexpr std::size_t most_overheard = std::size_t{32} * 1024;

struct Wire {
    Pipe spoken = make_shared_pipe();
    Pipe heard = make_shared_pipe();
};

}  // namespace

void overhear(Party submission_party, Party interactor_party, const Listener& listener, const Abandon& abandon) {
    std::array<Wire, 2> wires;
    auto& [questions, replies] = wires;
    Running interactor(interactor_party.cell, interactor_party.command, questions.heard.reader.get(),
                       replies.spoken.writer.get());
    Running submission(submission_party.cell, submission_party.command, replies.heard.reader.get(),
                       questions.spoken.writer.get());
    for (Wire& wire : wires) wire.spoken.writer.close();

    std::array<char, 4096> piece{};
    for (std::size_t total = 0; total < most_overheard && !abandon();) {
        const bool both_ended = submission.ended() && interactor.ended();
        std::array<pollfd, 2> waits{{{questions.spoken.reader.get(), POLLIN}, {replies.spoken.reader.get(), POLLIN}}};
        if (::poll(waits.data(), waits.size(), 1) == 0 && both_ended) break;
        for (std::size_t i = 0; i < wires.size(); ++i) {
            if (waits.at(i).revents == 0) continue;
            Wire& wire = wires.at(i);
            const auto size = static_cast<std::size_t>(
                checked(::read(wire.spoken.reader.get(), piece.data(), piece.size()), "read a pipe"));
            if (size == 0) {
                wire.spoken.reader.close();
                wire.heard.writer.close();
                continue;
            }
            total += size;
            listener(&wire == &questions, {piece.data(), size});
            write_all(wire.heard.writer.get(), {piece.data(), size});
        }
        if (!both_ended) submission.advance({}, &interactor);
    }
    submission.stop();
    interactor.stop();
    while (!submission.ended() || !interactor.ended()) submission.advance(std::chrono::milliseconds(25), &interactor);
}

}  // namespace xorjudge
