// Cases from outside the package, such as those that a stress test found. Only their inputs are kept, so that they
// follow the package when it changes.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge {

struct ExtraCase {
    std::string name;
    Content input;
    std::string like;  // the package's case whose settings it has
};

// The package's right solutions whose languages are installed. The one that makes its answers comes first.
std::vector<Source> references_of(Engine& engine, const Problem& problem);

// A case with this input, no answer yet, and the settings of `like`.
Case case_like(const Case& like, std::string name, Content input);

Case case_of(const Problem& problem, const ExtraCase& extra);

// With their answers. Those that are not valid input, or that nothing can answer, are left out.
std::vector<Case> complete_extra_cases(Engine& engine, const Prepared& prepared, const std::vector<ExtraCase>& extras);

}  // namespace xorjudge
