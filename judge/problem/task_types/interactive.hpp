// The submission talks with the problem's interactor, which alone reads the input. Problem::checker is the interactor.
#pragma once

namespace xorjudge {

struct InteractiveTask {
    static constexpr bool is_interactive = true;
    static constexpr int max_passes = 1;
};

}  // namespace xorjudge
