// Running a command in a cell, alone or in dialogue with another.
#pragma once

#include <functional>

#include "sandbox/sandbox.hpp"

namespace xorjudge {

struct Command {
    Words arguments;    // the first is the program's path; no shell is involved
    Words environment;  // NAME=value, besides the fixed PATH, LANG, HOME and TMPDIR
    Limits limits;
};

struct RunResult {
    Outcome outcome;
    Content output;
    std::string errors;  // standard error: its first 32 KiB and last 4 KiB, with the cut marked
};

// Asked several times a second; the run is stopped once it says true.
using Abandon = std::function<bool()>;

// Standard input is a sealed copy of `input`: it can be mapped and rewound, and gives no way to the original.
RunResult run(Cell& cell, const Command& command, const Content& input, const Abandon& abandon = {});

struct Party {
    Cell& cell;
    const Command& command;
};

struct Dialogue {
    RunResult submission;
    RunResult interactor;
    // The submission failed, and the interactor went on to read past all that it had written. Whatever the interactor
    // then said is about the end of file, not about the submission's words. This does not depend on timing.
    bool interactor_ran_dry = false;
};

// Joins the two by pipes. Neither gets SIGPIPE. An interactor that does not exit with `success` stops the submission.
Dialogue interact(Party submission, Party interactor, int success, const Abandon& abandon = {});

}  // namespace xorjudge
