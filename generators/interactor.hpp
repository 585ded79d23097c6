// The frame of an interactor: a checker whose standard output goes to the running submission.
// The verdict depends only on what the submission wrote, never on when it stopped listening.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "generators/checker.hpp"
#include "generators/errors.hpp"
#include "generators/file.hpp"
#include "generators/writer.hpp"

namespace xorjudge::setter {

class Interactor : public Checker {
public:
    Interactor(int argc, const char* const* argv, const Streams& streams)
        : Checker(argc, argv, streams), to_team_(streams.output) {}

    /// One line, as `Writer::line` forms it, sent at once. If the submission has gone the line is dropped: whether a
    /// write notices that is a race, while the next read always finds the same text or the same end.
    template <class... Values>
    void send(const Values&... values) const {
        Writer message;
        message.line(values...);
        const int error = write_all(to_team_, message.pending());
        if (error != 0 && error != EPIPE) throw Fault(concat("cannot write to the submission: ", std::strerror(error)));
    }

private:
    int to_team_;
};

/// Calls `body(Interactor&)` and returns the exit code. SIGPIPE is ignored from here on.
template <class Body>
int run_interactor(int argc, const char* const* argv, const Body& body, const Streams& streams = {}) {
    std::signal(SIGPIPE, SIG_IGN);
    const auto talk_and_hang_up = [&](Interactor& interactor) {
        body(interactor);
        // The end of the output is awaited next, and a submission may not stop until its own input ends.
        ::close(streams.output);
    };
    return detail::judge_output<Interactor>(argc, argv, talk_and_hang_up, streams);
}

}  // namespace xorjudge::setter
