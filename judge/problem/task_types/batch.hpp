// The usual task: the submission reads one input and writes one output, and the checker judges that output.
#pragma once

#include <string>

namespace xorjudge {

struct BatchTask {
    static constexpr bool is_interactive = false;
    static constexpr int max_passes = 1;

    std::string input_file;   // empty: standard input
    std::string output_file;  // empty: standard output
    // The input is on standard input too, and standard output counts if the submission makes no output file.
    bool allows_streams = false;
};

}  // namespace xorjudge
