// The ways in which a submission can be run on a test case.
//
// Each type has its parameters in problem/task_types/, and its behaviour in engine/task_types/. Every type has the
// members `is_interactive` and `max_passes`, which are all that reports and exports usually need to know about it.
#pragma once

#include <variant>

#include "problem/task_types/batch.hpp"
#include "problem/task_types/interactive.hpp"
#include "problem/task_types/multi_pass.hpp"

namespace xorjudge {

using TaskType = std::variant<BatchTask, InteractiveTask, MultiPassTask>;

}  // namespace xorjudge
