// The submission runs twice, and the output of the first run is the input of the second. The output of a run with the
// interactor is the file that the interactor writes, so the protocol must be one in which it writes such a file. The
// checker judges the output of the second run, together with the test case's own input.
#pragma once

#include "base/text.hpp"

namespace xorjudge {

struct RunTwiceTask {
    static constexpr int max_passes = 2;

    bool is_interactive = false;         // the first run talks with the interactor
    bool is_second_interactive = false;  // only if the first is

    Strings digest_parts() const {
        return {"run-twice", is_interactive ? "interactive" : "batch", is_second_interactive ? "interactive" : "batch"};
    }
};

}  // namespace xorjudge
