// Finds out when each program of a class was submitted, and what it loses for being late. A time that is needed and
// unknown is an error, since any assumption could give a wrong mark.
#pragma once

#include "classroom/class_folder.hpp"
#include "classroom/marks/late_penalty.hpp"
#include "classroom/roster/matching.hpp"

namespace xorjudge::classroom {

// The teacher's choices that concern time.
struct TimeRules {
    std::optional<LocalTime> deadline;
    std::optional<LatePenalty> penalty;  // with only a deadline, late work gets no points
    bool counts_last = false;
    fs::path dated_folder;  // if not empty, the class's folder, whose files were last changed when they were submitted
};

// When one program was submitted.
struct Timing {
    std::optional<LocalTime> submitted;
    bool is_late = false;
    std::optional<std::chrono::minutes> late_by;  // absent if Canvas has only marked it as late
    double penalty_percent = 0;
};

// Returns an entry for each of the submissions. `matches` is by student, and is ignored if `roster` is null. Throws
// UsageError and BadInput.
std::vector<Timing> time_submissions(const ClassFolder& found, const TimeRules& rules, const Roster* roster,
                                     const std::vector<RosterMatch>& matches);

// "2 hours late, which costs 10%". Empty if the work is on time.
std::string describe_lateness(const Timing& timing);

}  // namespace xorjudge::classroom
