#include "contest/marks/marks_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "classroom/marks/feedback_zip.hpp"
#include "contest/marks/roster_places.hpp"
#include "contest/model/course/course_commands.hpp"
#include "report/csv.hpp"

namespace xorjudge::contest {
namespace {

// A problem that has not opened is left out, since the feedback would name it.
ProblemIndices choose_marked_problems(const ContestState& state, const std::optional<std::string>& set, Time now) {
    ProblemIndices problems;
    if (set) problems = problems_in_set(state, *set);
    const auto has_due_time = [](const ContestProblem& problem) { return problem.assignment.due.has_value(); };
    const bool is_all_practice = std::ranges::none_of(state.problems, has_due_time);
    for (std::size_t i = 0; !set && i < state.problems.size(); ++i) {
        const std::optional<Time> due = state.problems[i].assignment.due;
        if (is_all_practice || (due && *due < now)) problems.push_back(i);
    }
    forbid_unless(!problems.empty(), "no problem is past due yet; choose a set to get its marks so far");
    std::erase_if(problems, [&](std::size_t i) { return !can_see_problem(state, {}, state.problems[i], now); });
    forbid_unless(!problems.empty(), "there are no marks, because none of the problems has opened");
    return problems;
}

// Builds one MarksExport. Its arguments must outlive it.
class MarksExporter {
public:
    MarksExporter(const ContestState& state, const EventStore& store, const MarksRequest& request, Time now)
        : state_(state),
          store_(store),
          request_(request),
          now_(now),
          problems_(choose_marked_problems(state, request.set, now)),
          students_(list_student_marks(state)) {
        for (const std::size_t index : problems_) max_points_ += full_mark(state.problems[index]);
        for (const std::size_t index : problems_) result_.problems.push_back(state.problems[index].id);
        max_points_ = result_.full_mark = round_mark(max_points_);
    }

    MarksExport run() {
        add_file("gradebook.csv", gradebook());
        if (request_.roster) {
            fill_roster(*request_.roster);
        } else {
            for (const StudentMarks& student : students_) add_without_roster(student);
        }
        add_file("feedback.zip", classroom::feedback_zip(feedback_));
        warn_of_open_work();
        return std::move(result_);
    }

private:
    void add_file(const char* name, std::string bytes) {
        result_.files.push_back({name, Content::from_string(std::move(bytes))});
    }

    bool can_still_earn(const StudentMarks& student, std::size_t index) const {
        const ContestProblem& problem = state_.problems[index];
        const double share = 1 - late_percent(*student.student, problem, now_) / 100;
        return problem.assignment.due && !student_record(*student.student, problem.id).overridden_mark &&
               round_mark(share * full_mark(problem)) > student.marks[index].mark;
    }

    bool has_time_left(const StudentMarks& student) const {
        return std::ranges::any_of(
            problems_, [&](std::size_t index) { return due_time(*student.student, state_.problems[index]) >= now_; });
    }

    // Empty if the student's mark may be written.
    std::string reason_to_withhold(const StudentMarks& student) const {
        if (student.student->is_disqualified) return "no mark was written, because the student is disqualified";
        const auto is_in_extension = [&](std::size_t index) {
            const ContestProblem& problem = state_.problems[index];
            return problem.assignment.due < now_ && due_time(*student.student, problem) >= now_ &&
                   can_still_earn(student, index);
        };
        if (std::ranges::any_of(problems_, is_in_extension))
            return "no mark was written, because the student's extension has not ended";
        if (!student.is_provisional(problems_)) return {};
        return "no mark was written, because a submission has no verdict yet, or has a judging error";
    }

    std::string gradebook() const {
        Strings headings{"name", "username", "groups"};
        for (const std::size_t index : problems_) headings.push_back(state_.problems[index].id);
        headings.insert(headings.end(), {"total", "note"});
        std::string text = std::string(byte_order_mark) + report::csv_line(headings);
        for (const StudentMarks& student : students_) {
            Strings line{student.student->name, student.username, join(student.student->groups, "; ")};
            for (const std::size_t index : problems_) {
                const ProblemMark& mark = student.marks[index];
                line.push_back(mark.is_provisional ? "" : fmt::format("{}", mark.mark));
            }
            const std::string note = reason_to_withhold(student);
            line.insert(line.end(), {note.empty() ? fmt::format("{}", student.total(problems_)) : "", note});
            text += report::csv_line(line);
        }
        return text;
    }

    void add_feedback(const StudentMarks& student, const classroom::Student& recipient) {
        const auto [details, unexplained] = course_feedback(state_, store_, student, problems_, request_.feedback);
        const std::string heading =
            fmt::format("Feedback for {}\nTotal: {} of {} points\n", printable_line(student.student->name),
                        student.total(problems_), max_points_);
        feedback_.push_back({recipient, heading + details});
        std::ranges::copy(unexplained, std::back_inserter(result_.unexplained));
    }

    void add_without_roster(const StudentMarks& student) {
        ExportedMark row{
            .name = student.student->name, .username = student.username, .note = reason_to_withhold(student)};
        if (row.note.empty()) {
            row.mark = student.total(problems_);
            add_feedback(student, {.name = student.student->name, .id = student.username});
        }
        result_.students.push_back(std::move(row));
    }

    ExportedMark mark_row(const classroom::Roster& roster, const classroom::RosterStudent& listed,
                          const StudentMarks* student) const {
        ExportedMark row{.name = listed.student.name, .username = student != nullptr ? student->username : ""};
        const std::optional<double> old_mark = classroom::parse_mark(listed.old_mark);
        if (!listed.fixed_for.empty()) {
            row.note = "no mark was written, because the roster's mark " + listed.fixed_for;
        } else if (student == nullptr) {
            row.note = "no mark was written, because no account was matched with this row";
        } else if (!student->has_work(problems_) && has_time_left(*student)) {
            row.note = "no mark was written, because nothing has been submitted, and the work is not due yet";
        } else if (!student->has_work(problems_) && !listed.old_mark.empty() && old_mark != 0.0) {
            row.note = fmt::format("there are no submissions, so the mark {} stays", listed.old_mark);
        } else {
            row.note = reason_to_withhold(*student);
        }
        if (student == nullptr || !row.note.empty()) return row;
        row.mark = classroom::scale_mark(roster, student->total(problems_), max_points_);
        if (!listed.old_mark.empty() && old_mark != row.mark)
            row.note = fmt::format("the new mark replaces {}", listed.old_mark);
        return row;
    }

    void fill_roster(const classroom::Roster& roster) {
        forbid_unless(max_points_ > 0, "these problems are worth no points");
        const std::vector<RosterPlace> places = place_in_roster(students_, roster);
        std::vector<const StudentMarks*> owners(roster.students.size());
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (const auto row = places[i].row) owners[*row] = &students_[i];
        }
        if (std::ranges::count(owners, nullptr) == std::ssize(owners))
            throw UsageError("none of the course's students is in this roster. Is it the roster of this course?");
        // In an assignment for groups, Moodle takes the id in a feedback file's path as a group's.
        const bool has_groups =
            std::ranges::any_of(roster.students, [](const auto& one) { return !one.group.empty(); });
        std::vector<classroom::RosterMark> marks(owners.size());
        for (std::size_t row = 0; row < owners.size(); ++row) {
            const classroom::RosterStudent& listed = roster.students[row];
            marks[row].mark = result_.students.emplace_back(mark_row(roster, listed, owners[row])).mark;
            if (!marks[row].mark) continue;
            const std::string& doubt = places[static_cast<std::size_t>(owners[row] - students_.data())].note;
            std::string& note = result_.students.back().note;
            if (!doubt.empty()) note += (note.empty() ? "" : "; ") + doubt;
            marks[row].comment = course_feedback_summary(state_, *owners[row], problems_);
            const bool goes_to_moodle = roster.site == classroom::CourseSite::moodle && !has_groups;
            add_feedback(*owners[row], goes_to_moodle ? listed.student
                                                      : classroom::Student{listed.student.name, owners[row]->username});
        }
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i].row) continue;
            result_.unplaced.push_back(
                {.name = students_[i].student->name, .username = students_[i].username, .note = places[i].note});
        }
        add_file("roster.csv", classroom::filled_roster(roster, marks));
        result_.full_mark = roster.max_mark.value_or(max_points_);
        for (const Diagnostic& warning : roster.warnings) result_.warnings.push_back(warning.message);
        if (roster.site == classroom::CourseSite::moodle && has_groups)
            result_.warnings.emplace_back("This is an assignment for groups, so Moodle will not take feedback.zip.");
    }

    void warn_of_open_work() {
        const auto has_open_work = [&](const StudentMarks& student) {
            return std::ranges::any_of(problems_, [&](std::size_t index) { return can_still_earn(student, index); });
        };
        if (const auto count = std::ranges::count_if(students_, has_open_work); count > 0)
            result_.warnings.push_back(
                fmt::format("{} can still earn more points.", pluralize(static_cast<std::size_t>(count), "student")));
        if (!state_.rejudging.empty())
            result_.warnings.emplace_back("A rejudging is open. These marks are from the verdicts before it.");
    }

    const ContestState& state_;
    const EventStore& store_;
    const MarksRequest& request_;
    Time now_;
    ProblemIndices problems_;
    std::vector<StudentMarks> students_;
    double max_points_ = 0;
    std::vector<classroom::StudentFeedback> feedback_;
    MarksExport result_;
};

}  // namespace

MarksExport export_marks(const ContestState& state, const EventStore& store, const MarksRequest& request, Time now) {
    require_course(state);
    return MarksExporter(state, store, request, now).run();
}

Json marks_export_to_json(const MarksExport& exported) {
    const auto list = [](const std::vector<ExportedMark>& marks) {
        Json rows = Json::array();
        for (const auto& [name, username, mark, note] : marks)
            rows.push_back({{"name", name}, {"username", username}, {"mark", or_null(mark)}, {"note", note}});
        return rows;
    };
    return {{"problems", exported.problems},
            {"full_mark", exported.full_mark},
            {"students", list(exported.students)},
            {"unplaced", list(exported.unplaced)},
            {"warnings", exported.warnings}};
}

}  // namespace xorjudge::contest
