// What a course adds to a contest's problems and teams. In a course, each team is one student.
#pragma once

#include <optional>

#include "classroom/marks/late_penalty.hpp"
#include "contest/model/times.hpp"

namespace xorjudge::contest {

// The terms on which a course sets one problem. They come from the problem's set, and from its own entry.
struct Assignment {
    std::string set;            // The set's name. It is empty for a problem that is in no set.
    std::optional<Time> opens;  // Without this, the problem is open from the start.
    std::optional<Time> due;    // The last moment that is not late. Without this, the problem is for practice.
    classroom::LatePenalty late_penalty;
    std::optional<double> points;  // The full mark. Without this, it is the problem's highest score.
    bool offers_hints = true;
    bool offers_editorial = true;

    bool operator==(const Assignment&) const = default;
};

// What the log says about one student and one problem, besides the submissions.
struct StudentRecord {
    std::optional<Time> extended_due;
    std::optional<double> overridden_mark;
    std::string comment;  // The teacher's, for the student.
    std::size_t hints_seen = 0;
    std::optional<Time> editorial_read_at;
    bool has_given_up = false;  // The student read the editorial without having solved the problem.

    // Such work earns nothing, whatever the due time is.
    bool is_after_giving_up(Time time) const { return has_given_up && editorial_read_at <= time; }
};

}  // namespace xorjudge::contest
