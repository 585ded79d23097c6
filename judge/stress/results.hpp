// What a closer look at a failing submission finds: a small input, the cause of a crash, how its time grows.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::stress {

struct TranscriptLine {
    bool from_submission = false;
    std::string text;
};

struct Counterexample {
    TestCase test;  // with its input and its answer
    TestResult result;
    Content output;
    std::vector<TranscriptLine> transcript;  // for an interactive problem
    std::string found_on;                    // a case's name, or a generator's command
    std::optional<Content> original_input;   // if it was shrunk
    std::optional<Content> input_to_save;    // for later runs: an input that is known to be valid, and can be answered
    std::string note;                        // why it is not shrunk, or may not be valid
};

struct StressResult {
    std::size_t inputs_tried = 0;  // different inputs that the submission was run on
    std::optional<Counterexample> counterexample;
    Duration elapsed{};
    std::string note;  // why finding nothing says little
};

struct CrashCause {
    std::string cause;  // one sentence
    std::string file;
    std::size_t line = 0;  // 0 if it is not known
    std::string code;      // on that line
};

struct TimingSample {
    std::size_t input_tokens = 0;  // of the input, in tokens
    Duration cpu{};
    bool timed_out = false;  // the run would have taken longer
};

struct ComplexityEstimate {
    std::vector<TimingSample> timings;  // by size
    std::string complexity_class;       // "n²"; empty unless the timings support one
    double exponent = 0;                // that was measured, for a power law
};

struct Explanation {
    std::optional<Counterexample> counterexample;
    std::optional<CrashCause> crash;
    std::optional<ComplexityEstimate> complexity;
    std::string note;  // why there is no more to say
};

}  // namespace xorjudge::stress
