// Contestants download the inputs, and submit an output for each. Every test case has the names of those two files.
// A program is judged as in a batch task, so a jury solution may be one. See also formats/outputs.hpp.
#pragma once

#include "base/text.hpp"
#include "problem/task_types/batch.hpp"

namespace xorjudge {

struct OutputOnlyTask {
    static constexpr bool is_interactive = false;
    static constexpr int max_passes = 1;

    BatchTask program_files;  // where such a program reads and writes

    Strings digest_parts() const { return {"output-only"}; }
};

}  // namespace xorjudge
