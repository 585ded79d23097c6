// What students and teachers may do in a course, besides what contest/model/commands.hpp has. These functions work and
// throw in the same way as those.
#pragma once

#include "contest/model/commands.hpp"

namespace xorjudge::contest {

// What a student may do with a problem's editorial.
enum class EditorialAccess {
    none,       // The course does not offer it.
    locked,     // The problem is neither solved nor past due.
    available,  // The student has solved the problem.
    costly,     // The problem is past due. After opening it, the student earns no more points.
    open,       // The student has opened it.
};
constexpr std::array<std::string_view, 5> editorial_access_names{"none", "locked", "available", "costly", "open"};

// This does not know whether the package has an editorial.
EditorialAccess editorial_access(const ContestState& state, const Team& student, const ContestProblem& problem,
                                 Time now);

void require_course(const ContestState& state);
// Refuses in the same way for a problem that has not opened as for one that does not exist.
const ContestProblem& visible_problem(const ContestState& state, const Viewer& viewer, const std::string& id, Time now);

// `number` counts from 1, and `total` is how many hints the problem has. A hint that was seen gives no event.
Events decide_hint(const ContestState& state, const Viewer& viewer, const std::string& problem, std::size_t number,
                   std::size_t total, Time now);
Events decide_editorial(const ContestState& state, const Viewer& viewer, const std::string& problem, Time now);

// ---- The teacher's commands. Each request has "team".

// It also has "set" or "problem", and "due", which is empty to remove an extension.
DueTimeExtended decide_due_extension(const ContestState& state, const Json& request);
// It also has "problem", and "mark", which is null to go back to what the student has earned.
MarkOverridden decide_mark_override(const ContestState& state, const Json& request);
// It also has "problem" and "text".
CommentWritten decide_comment(const ContestState& state, const Json& request);

}  // namespace xorjudge::contest
