// The submission is run several times on each test case. After each pass the checker may give the next pass's input.
#pragma once

namespace xorjudge {

struct MultiPassTask {
    bool is_interactive = false;  // each pass is a dialogue with the interactor
    int max_passes = 2;           // at least 2
};

}  // namespace xorjudge
