// The protocol of CMS, which TPS uses too. A checker gets the input, the answer and the output as files. A checker or a
// manager prints a score from 0 to 1 on standard output and a message on standard error, and exits with 0. A validator
// exits with 0 for valid input. The problem must score by fractions: see problem/scoring/fractions.hpp.
#pragma once

namespace xorjudge {

struct CmsProtocol {
    // The manager prints an output in place of a score, and the problem's one extra checker judges that output. The
    // answer is then what the manager prints for the model solution.
    bool interactor_writes_output = false;
};

}  // namespace xorjudge
