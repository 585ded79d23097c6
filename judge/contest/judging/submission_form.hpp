// What a problem's page needs to know to take a submission.
#pragma once

#include "problem/problem.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::contest {

struct SubmissionForm {
    Strings languages;                             // The ids of those that the problem allows.
    std::map<std::string, std::string> templates;  // By language id: the attachment from which a team may start.
    bool takes_own_input = false;  // Whether a program can run on an input with no interactor or checker.
    std::string output_example;    // The name of one output, if the task is output-only.
};

SubmissionForm make_submission_form(const Problem& problem, const toolchain::Languages& known);

}  // namespace xorjudge::contest
