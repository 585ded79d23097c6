// The main function of an interactor: a checker whose standard output goes to the running submission.
// The verdict depends only on what the submission wrote, never on when it closed its input.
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

/// A Checker that can also send lines to the submission.
class Interactor : public Checker {
public:
    Interactor(int argc, const char* const* argv, const Streams& streams)
        : Checker(argc, argv, streams), to_team_(streams.output) {}

    /// Sends and flushes one line, formatted like `Writer::line`. If the submission has exited, the line is dropped.
    /// Whether a write notices the exit depends on timing, but the result of the next read does not.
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
    const auto interact_and_close = [&](Interactor& interactor) {
        body(interactor);
        // The next step waits for the end of the output, and a submission may keep running until its input ends.
        ::close(streams.output);
    };
    return detail::judge_output<Interactor>(argc, argv, interact_and_close, streams);
}

}  // namespace xorjudge::setter
