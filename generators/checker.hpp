// The main function of a checker, which is run as `checker input answer feedback_dir/ [arguments] < team_output`.
// It exits with 42 if the body returns and the team wrote nothing more, with 43 on a Rejection, and otherwise with 1.
#pragma once

#include <fcntl.h>

#include <exception>
#include <string_view>
#include <vector>

#include "generators/errors.hpp"
#include "generators/feedback.hpp"
#include "generators/file.hpp"
#include "generators/tokens.hpp"

namespace xorjudge::setter {

/// Whether the absolute or the relative error is within `tolerance`, as in the default checker. False for NaN.
inline bool within_tolerance(double found, double expected, double tolerance) {
    const double error = found < expected ? expected - found : found - expected;
    return error <= tolerance || error <= tolerance * (expected < 0 ? -expected : expected);
}

/// What a checker reads and writes: the test case's input and answer, the team's output, and the feedback files.
class Checker {
    // Declared first, because the readers below borrow their descriptors.
    File input_file_;
    File answer_file_;

public:
    /// `argc` is at least 4.
    Checker(int argc, const char* const* argv, const Streams& streams)
        : input_file_(argv[1], O_RDONLY),
          answer_file_(argv[2], O_RDONLY),
          input(input_file_.descriptor(), "input file", Author::jury),
          answer(answer_file_.descriptor(), "answer file", Author::jury),
          output(streams.input, "output", Author::team),
          feedback(argv[3]),
          arguments(argv + 4, argv + argc) {}

    TokenReader input;
    TokenReader answer;
    TokenReader output;
    Feedback feedback;
    std::vector<std::string_view> arguments;  ///< The test case's `output_validator_args`
};

namespace detail {

template <class Session, class Body>
int judge_output(int argc, const char* const* argv, const Body& body, const Streams& streams) {
    try {
        ensure(argc >= 4, "expected the arguments: input_file answer_file feedback_dir/ [more]");
        Session session(argc, argv, streams);
        try {
            body(session);
            session.output.expect_end();
        } catch (const Rejection& rejection) {
            session.feedback.tell_judge(rejection.what());
            return exit_rejected;
        } catch (const std::exception& error) {
            session.feedback.tell_judge("checker fault: ", error.what());
            throw;
        }
        session.feedback.commit();
        return exit_accepted;
    } catch (const std::exception& error) {
        write_all(streams.errors, concat("checker fault: ", escape(error.what(), 400), '\n'));
        return exit_fault;
    }
}

}  // namespace detail

/// Calls `body(Checker&)` and returns the exit code.
template <class Body>
int run_checker(int argc, const char* const* argv, const Body& body, const Streams& streams = {}) {
    return detail::judge_output<Checker>(argc, argv, body, streams);
}

}  // namespace xorjudge::setter
