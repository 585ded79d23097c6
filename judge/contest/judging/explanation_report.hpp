// Decides what a team may read of the findings of a search.
#pragma once

#include "contest/judging/explanation_job.hpp"

namespace xorjudge::contest {

// A small input is shown with its answer and with what the program printed. Of a large input, only lines of the
// submission and fixed sentences are shown. `crash` is what another run on the counterexample has found.
ExplanationReport make_explanation_report(const Problem& problem, const toolchain::Program& program,
                                          const stress::PublicFindings& findings,
                                          const std::optional<engine::CrashCause>& crash);

}  // namespace xorjudge::contest
