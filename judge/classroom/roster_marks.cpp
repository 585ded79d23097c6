#include "classroom/roster_marks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/assertion.hpp"
#include "classroom/feedback/student_feedback.hpp"

namespace xorjudge::classroom {
namespace {

std::size_t find_chosen_student(const std::vector<Student>& students, const std::string& name) {
    const auto is_named = [&](const Student& student) {
        return lowercase(student.name) == lowercase(name) || student.id == name;
    };
    const auto count = std::ranges::count_if(students, is_named);
    if (count == 0) throw UsageError(fmt::format("--student: no files are from '{}'", name));
    if (count > 1) throw UsageError(fmt::format("--student: several students are '{}'; give the id instead", name));
    return static_cast<std::size_t>(std::ranges::find_if(students, is_named) - students.begin());
}

// Why a student who has no files may have submitted all the same. Empty if there is no such doubt.
std::string doubt_for_whole_class(const Gradebook& graded, const std::vector<RosterMatch>& matches) {
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const std::string& name = graded.students[i].name;
        if (matches[i].rows.empty() && !matches[i].is_absent)
            return fmt::format("unmatched files, such as those of '{}', may be this student's", name);
        if (matches[i].may_be_group) return fmt::format("this student may be in a group such as '{}'", name);
    }
    for (const UnmatchedFile& file : graded.unmatched) {
        if (file.reason == names_no_student) return fmt::format("{} may be this student's", file.file);
    }
    return {};
}

// The student's own deadline, if it has not passed yet.
std::optional<LocalTime> open_deadline(const RosterStudent& listed) try {
    std::optional<LocalTime> latest;
    for (const std::string& deadline : listed.deadlines)
        latest = std::max<std::optional<LocalTime>>(latest, parse_deadline(deadline));
    return latest >= to_local_time(std::time(nullptr)) ? latest : std::nullopt;
} catch (const UsageError&) {
    return std::nullopt;  // without --deadline, the column need not hold dates
}

// Builds the joined gradebook, a row at a time. Its arguments must outlive it.
class RosterJoiner {
public:
    RosterJoiner(const Gradebook& graded, const Roster& roster)
        : graded_(graded),
          roster_(roster),
          has_groups_(std::ranges::any_of(roster.students, [](const auto& listed) { return !listed.group.empty(); })),
          joined_{.problems = graded.problems,
                  .unmatched = graded.unmatched,
                  .submission_count = graded.submission_count,
                  .notes = graded.notes,
                  .max_mark = roster.max_mark} {}

    void add_with_files(const RosterStudent& listed, std::size_t student, const RosterMatch& match) {
        const Student& owner = graded_.students[student];
        RosterEntry& entry = add_graded(identity_of(listed), student);
        entry.recipient = owner.site == CourseSite::moodle ? owner : recipient_of(listed);
        if (!graded_.is_fully_scored(student)) {
            entry.note = "no mark was written, because a program has no score";
        } else if (!listed.fixed_for.empty()) {
            entry.note = "no mark was written, because the roster's mark " + listed.fixed_for;
        } else {
            entry.mark = scale_mark(roster_, graded_.total_score(student), graded_.max_total().value_or(0));
            Strings notes;
            if (!listed.old_mark.empty() && parse_mark(listed.old_mark) != entry.mark)
                notes.push_back(fmt::format("the new mark replaces {}", listed.old_mark));
            if (match.may_be_group) notes.push_back(fmt::format("the files have the name '{}'", owner.name));
            if (listed.is_draft) notes.emplace_back("the files are a draft, which the student has not submitted");
            if (graded_.missing[student].has_unjudged_files)
                notes.emplace_back("a program is missing, and some files were not judged");
            entry.note = join(notes, "; ");
        }
    }

    void add_without_files(const RosterStudent& listed, std::string doubt) {
        if (!listed.submitted.empty()) doubt = "the roster shows a submission on " + listed.submitted;
        joined_.students.push_back(identity_of(listed));
        joined_.grades.emplace_back(graded_.problems.size());
        joined_.missing.push_back({.reason = doubt.empty() ? "no files were submitted" : "no files were found"});
        RosterEntry& entry = joined_.roster.emplace_back();
        if (!listed.fixed_for.empty()) return;
        if (!listed.old_mark.empty() && parse_mark(listed.old_mark) != 0.0) {
            entry.note = fmt::format("there are no files, so the mark {} stays", listed.old_mark);
        } else if (!doubt.empty()) {
            entry.note = "no mark was written, because " + doubt;
        } else if (const std::optional<LocalTime> deadline = open_deadline(listed)) {
            entry.note = "no mark was written, because the student may submit until " + format_local_time(*deadline);
        } else {
            entry.mark = 0;
            entry.recipient = recipient_of(listed);
        }
    }

    void add_unmatched(std::size_t student, const RosterMatch& match) {
        const Student& owner = graded_.students[student];
        Student recipient = owner;
        // Moodle delivers a feedback file by the id in its path, and in this worksheet the id may be someone else's.
        if (roster_.site == CourseSite::moodle) recipient.site = CourseSite::none;
        add_graded(owner, student) = {.note = match.reason, .recipient = recipient, .is_listed = false};
    }

    Gradebook finish() { return std::move(joined_); }

private:
    RosterEntry& add_graded(const Student& shown, std::size_t student) {
        joined_.students.push_back(shown);
        joined_.grades.push_back(graded_.grades[student]);
        joined_.missing.push_back(graded_.missing[student]);
        return joined_.roster.emplace_back();
    }

    // In an assignment for groups, Moodle takes the id in a feedback file's path as a group's, so none may be given.
    Student recipient_of(const RosterStudent& listed) const {
        if (roster_.site == CourseSite::moodle && has_groups_) return {listed.student.name, listed.student.id};
        return identity_of(listed);
    }

    // In a plain list, the first identifier tells apart two students with one name.
    Student identity_of(const RosterStudent& listed) const {
        if (roster_.site != CourseSite::none || listed.identifiers.empty()) return listed.student;
        const std::string& id = listed.identifiers.front();
        return {listed.student.name, id == listed.student.name ? "" : id};
    }

    const Gradebook& graded_;
    const Roster& roster_;
    bool has_groups_;
    Gradebook joined_;
};

}  // namespace

std::vector<RosterMatch> match_class(const Roster& roster, const std::vector<Student>& students,
                                     const ChosenMatches& chosen) {
    std::vector<Student> renamed = students;
    for (const auto& [name, listed] : chosen) renamed[find_chosen_student(students, name)] = {.name = listed};
    std::vector<RosterMatch> matches = match_students(roster, renamed);
    for (const auto& [name, listed] : chosen) {
        if (const RosterMatch& match = matches[find_chosen_student(students, name)]; match.rows.empty())
            throw UsageError(fmt::format("--student {}={}: {}", name, listed, match.reason));
    }
    const auto is_stranger = [](const RosterMatch& match) { return match.is_unknown; };
    if (!matches.empty() && std::ranges::all_of(matches, is_stranger))
        throw UsageError(fmt::format(
            "none of the students is in {}. For example, the files are from '{}', and {}. Is the roster for this "
            "assignment? To match a student by hand, add --student",
            roster.file.string(), students.front().name, matches.front().reason));
    return matches;
}

Gradebook join_with_roster(const Gradebook& graded, const Roster& roster, const std::vector<RosterMatch>& matches) {
    XORJUDGE_ASSERT(matches.size() == graded.students.size());
    std::vector<std::optional<std::size_t>> owners(roster.students.size());
    for (std::size_t student = 0; student < matches.size(); ++student) {
        for (const std::size_t row : matches[student].rows) owners[row] = student;
    }
    const std::string doubt = doubt_for_whole_class(graded, matches);
    RosterJoiner joiner(graded, roster);
    for (std::size_t row = 0; row < owners.size(); ++row) {
        if (const auto student = owners[row]) {
            joiner.add_with_files(roster.students[row], *student, matches[*student]);
        } else {
            joiner.add_without_files(roster.students[row], doubt);
        }
    }
    for (std::size_t student = 0; student < matches.size(); ++student) {
        if (matches[student].rows.empty()) joiner.add_unmatched(student, matches[student]);
    }
    return joiner.finish();
}

std::vector<RosterMark> roster_marks(const Gradebook& joined) {
    std::vector<RosterMark> marks;
    for (std::size_t i = 0; i < joined.roster.size() && joined.roster[i].is_listed; ++i)
        marks.push_back({.mark = joined.roster[i].mark, .comment = feedback_summary(joined, i)});
    return marks;
}

}  // namespace xorjudge::classroom
