// Finds the problems of a booklet from what the user has named: problems, contests, and folders of problems.
#pragma once

#include "cli/context.hpp"

namespace xorjudge::cli {

struct LabelledProblem {
    std::string label;
    Problem problem;  // with the name and the time limit that its contest gives it
};

struct BookletContents {
    std::string title;  // of the contest, if one contest was named
    std::string date;
    std::vector<LabelledProblem> problems;
    Diagnostics warnings;  // about a contest's files
};

// A single contest keeps its labels. Otherwise they are A, B, C and so on. Throws BadInput or UsageError.
BookletContents read_booklet_contents(const Strings& names, const engine::EngineSettings& settings);

}  // namespace xorjudge::cli
