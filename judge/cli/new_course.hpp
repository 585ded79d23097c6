// What `judge contest new --rules course` does besides what it does for a contest.
#pragma once

#include "cli/contest_problems.hpp"

namespace xorjudge::cli {

// The options as they were typed. Each may be empty.
struct NewCourseOptions {
    std::string opens;
    std::string due;
    std::string late_penalty;
};

// With no `arguments`, the course has all the bundled problems, in one set for each track. Otherwise the named problems
// make one set. Throws UsageError or BadInput.
NewContestProblems find_course_problems(const Strings& arguments, const NewCourseOptions& options,
                                        const std::string& zone, const engine::EngineSettings& settings);

// Reads Moodle's worksheet, Canvas's gradebook or a plain list, and prints its warnings. Throws BadInput.
contest::AccountConfigs read_student_accounts(const fs::path& file, const std::string& encoding);

}  // namespace xorjudge::cli
