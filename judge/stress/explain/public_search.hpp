// Looks for the cause of a failure without the secret test cases, so that the program's author may see the result.
//
// It tries inputs that other programs have failed, then the samples, and then new small inputs. If the program passes
// all of those, it is timed on growing inputs, or tried on large ones.
#pragma once

#include "stress/search.hpp"

namespace xorjudge::stress {

// No larger input is shown with its answer, unless it is a sample.
constexpr Bytes max_shown_input = kib(2);

// An input that another program has failed.
struct KnownInput {
    std::string text;
    std::string settings_from;  // the name of one of the PublicProblem's test cases
};

// What the search has found. The counterexample is a sample or a new input, which may be large.
struct PublicFindings {
    std::optional<Counterexample> counterexample;
    bool is_sample = false;
    std::optional<TestCase> stopped_on;  // a new input that took too long, if the times fit no complexity class
    std::optional<ComplexityEstimate> complexity;
    bool has_tried_new_inputs = false;
};

// The submission's problem must be that of a PublicProblem, and `verdict` is what the real test cases gave. The first
// of `known` that the program fails is taken as it is, so that the same mistake gives the same input. Throws BadInput
// if the problem has an error.
PublicFindings search_public_inputs(const SubmissionUnderTest& submission, const std::set<Digest>& secret_inputs,
                                    Verdict verdict, const std::vector<KnownInput>& known);

}  // namespace xorjudge::stress
