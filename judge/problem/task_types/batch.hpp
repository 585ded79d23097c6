// The usual task: the submission reads one input and writes one output, and the checker judges that output.
#pragma once

#include <string>

namespace xorjudge {

struct BatchTask {
    static constexpr bool is_interactive = false;
    static constexpr int max_passes = 1;

    std::string input_file;   // empty: standard input
    std::string output_file;  // empty: standard output
};

}  // namespace xorjudge
