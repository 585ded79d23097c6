// The submission runs twice, in separate sandboxes. Its arguments are the step, 0 or 1, and the name of a file that
// step 0 writes and step 1 reads. Step 0 has the input, and the checker judges what step 1 prints. Each step has the
// whole time limit.
#pragma once

#include "base/text.hpp"

namespace xorjudge {

struct TwoStepTask {
    static constexpr bool is_interactive = false;
    static constexpr int max_passes = 1;  // the checker runs once

    Strings digest_parts() const { return {"two-step"}; }
};

}  // namespace xorjudge
