// What a closer look at a failing submission finds: a small input, the cause of a crash, how its time grows.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

struct Remark {
    bool by_submission = false;
    std::string text;
};

struct Counterexample {
    Case test;  // with its input and its answer
    CaseResult result;
    Content output;
    std::vector<Remark> dialogue;        // for an interactive problem
    std::string found_on;                // a case's name, or a generator's command
    std::optional<Content> first_input;  // if it was shrunk
    std::optional<Content> to_keep;      // for later runs: an input that is known to be valid, and can be answered
    std::string caveat;                  // why it is not shrunk, or may not be valid
};

struct StressResult {
    std::size_t tries = 0;  // different inputs that the submission was run on
    std::optional<Counterexample> counterexample;
    Duration elapsed{};
    std::string caveat;  // why finding nothing says little
};

struct CrashCause {
    std::string cause;  // one sentence
    std::string file;
    std::size_t line = 0;  // 0 if it is not known
    std::string code;      // on that line
};

struct Timing {
    std::size_t size = 0;  // of the input, in tokens
    Duration cpu{};
    bool cut_off = false;  // the run would have taken longer
};

struct Growth {
    std::vector<Timing> timings;  // by size
    std::string law;              // "n²"; empty unless the timings support one
    double exponent = 0;          // that was measured, for a power law
};

struct Explanation {
    std::optional<Counterexample> counterexample;
    std::optional<CrashCause> crash;
    std::optional<Growth> growth;
    std::string note;  // why there is no more to say
};

}  // namespace xorjudge
