// Times, late penalties, weights, the marks that go into a roster, and feedback.
#include <gmock/gmock.h>

#include "classroom/feedback/student_feedback.hpp"
#include "classroom/roster_marks.hpp"
#include "classroom/weights.hpp"
#include "formats/zip.hpp"

namespace xorjudge::testing {
namespace {

using classroom::CourseSite;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* short_worksheet_headings =
    "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\n";

// The gradebook with a roster, if each student has scored 50 of 100.
classroom::Gradebook half_scores(const std::string& text, const std::vector<classroom::Student>& students,
                                 const classroom::ChosenMatches& chosen = {}) {
    const classroom::Roster roster = classroom::parse_roster(text, "roster.csv", {});
    classroom::Gradebook graded{.problems = {{"nim", 100}}, .students = students};
    for (const classroom::Student& student : students) {
        const auto score = student.name == "unscored" ? std::nullopt : std::optional(50.0);
        graded.grades.push_back({classroom::Grade{.verdict = Verdict::WA, .score = score}});
        graded.missing.emplace_back();
    }
    return classroom::join_with_roster(graded, roster, classroom::match_class(roster, students, chosen));
}

// The marks in the roster, with "-" for none.
std::string marks_for_half_scores(const std::string& text, const std::vector<classroom::Student>& students,
                                  const classroom::ChosenMatches& chosen = {}) {
    Strings marks;
    for (const classroom::RosterMark& mark : classroom::roster_marks(half_scores(text, students, chosen)))
        marks.push_back(mark.mark ? std::to_string(std::lround(*mark.mark)) : "-");
    return join(marks, " ");
}

// A class of one student, with a program for each of the times.
classroom::ClassFolder class_of_attempts(CourseSite site, const std::vector<classroom::SiteTime>& times) {
    classroom::ClassFolder found{.students = {{"ada", "1", site}}};
    for (const classroom::SiteTime& time : times) {
        const std::string path = std::to_string(found.submissions.size());
        found.submissions.push_back({.source = {path}, .paths = {path}});
        found.origins[path] = {.time = time};
    }
    return found;
}

TEST(ClassMarks, ATimeIsReadAsSitesAndSpreadsheetsWriteItUnlessItIsAmbiguous) {
    for (const char* text :
         {"2026-03-14T00:05:59", "14.3.2026 0:05", "3/14/2026 12:05 AM", "14/03/2026 00:05",
          "Saturday, 14 March 2026, 12:05 AM", "Samstag, 14. März 2026, 00:05", "Mar 14, 2026 12:05am"})
        EXPECT_EQ(classroom::format_local_time(classroom::parse_local_time(text)), "2026-03-14 00:05") << text;
    EXPECT_EQ(classroom::format_local_time(classroom::parse_deadline("2026-03-14")), "2026-03-14 23:59");
    for (const char* text : {"2/3/2026 10:00", "2026-02-30 10:00", "2026-03-14 10:00Z", "14.3.26 10:00", "2026-03-14",
                             "2026-03-14 13:00 PM", "46095.5", ""})
        EXPECT_THROW(classroom::parse_local_time(text), UsageError) << text;
}

TEST(ClassMarks, APenaltyCountsEachPeriodThatHasBegun) {
    const classroom::LatePenalty daily = classroom::parse_late_penalty("12,5% per day");
    for (const auto& [minutes, percent] : {std::pair{0, 0.0}, {1, 12.5}, {1440, 12.5}, {1441, 25.0}, {99999, 100.0}})
        EXPECT_EQ(classroom::penalty_percent(daily, std::chrono::minutes(minutes)), percent) << minutes;
    EXPECT_EQ(classroom::penalty_percent(classroom::parse_late_penalty("20%"), std::chrono::days(9)), 20);
    EXPECT_EQ(classroom::parse_late_penalty("0"), classroom::parse_late_penalty("0%"));
    for (const char* text : {"10", "101%", "-1%", "nan%", "10%/week"})
        EXPECT_THROW(classroom::parse_late_penalty(text), UsageError) << text;
}

TEST(ClassMarks, AnExtensionCountsAndAnUnknownTimeIsAnError) {
    const classroom::TimeRules rules{.deadline = classroom::parse_deadline("2026-03-02"),
                                     .penalty = {{10, std::chrono::days(1)}}};
    const classroom::Roster roster =
        classroom::parse_roster("name,submitted,extension\nada,2026-03-06 08:00,2026-03-04\n", "", {});
    const classroom::ClassFolder undated = class_of_attempts(CourseSite::none, {{}, {}});
    EXPECT_EQ(classroom::time_submissions(undated, rules, &roster, {{.rows = {0}}}).at(0).penalty_percent, 20);
    EXPECT_THROW(classroom::time_submissions(undated, rules, nullptr, {}), UsageError);
    EXPECT_THROW(classroom::time_submissions(undated, {.counts_last = true}, nullptr, {}), UsageError);

    const classroom::ClassFolder canvas = class_of_attempts(CourseSite::canvas, {{.is_late = true}});
    EXPECT_EQ(classroom::time_submissions(canvas, {.penalty = {{30}}}, nullptr, {}).at(0).penalty_percent, 30);
    EXPECT_THROW(classroom::time_submissions(canvas, {.penalty = rules.penalty}, nullptr, {}), UsageError);
}

TEST(ClassMarks, TheBestAfterItsPenaltyCountsOrElseTheLastThatIsNotTooLate) {
    Problem problem;
    problem.groups.resize(2);
    const auto counted = [&](bool counts_last) {
        std::optional<classroom::Grade> kept;
        int day = 0;
        for (const auto& [score, penalty] : {std::pair{90.0, 0.0}, {100.0, 20.0}, {40.0, 30.0}, {100.0, 100.0}}) {
            classroom::Grade grade{
                .file = std::to_string(++day), .verdict = score == 100 ? Verdict::AC : Verdict::WA, .score = score};
            grade.timing = {.submitted = classroom::LocalTime(std::chrono::days(day)), .penalty_percent = penalty};
            classroom::keep_better_grade(kept, grade, problem, counts_last);
        }
        return kept->file;
    };
    EXPECT_EQ(counted(false), "1");
    EXPECT_EQ(counted(true), "3");
}

TEST(ClassMarks, EveryProblemNeedsExactlyOneWeight) {
    const std::vector<Strings> names{{"nim", "q1"}, {"xor-swap"}};
    EXPECT_THAT(classroom::parse_weights("xor-swap=7.5, Q1=2", names), ElementsAre(2, 7.5));
    for (const char* text : {"nim=1", "nim=1,q1=2", "1,nim=2", "1,5,2", "1,-1", "0,0", "nim=1,xor=2"})
        EXPECT_THROW(classroom::parse_weights(text, names), UsageError) << text;
}

TEST(ClassMarks, AStudentWithoutFilesGetsZeroOnlyIfNothingSuggestsASubmission) {
    const std::string list = "name,submitted,mark\nAda,,\nRobert,,\nCy,today,\nDi,,80\nunscored,,\n";
    EXPECT_EQ(marks_for_half_scores(list, {{"ada"}, {"unscored"}}), "50 0 - - -");
    EXPECT_EQ(marks_for_half_scores(list, {{"ada"}, {"bob"}}), "50 - - - -");
    EXPECT_EQ(marks_for_half_scores(list, {{"ada"}, {"bob"}}, {{"bob", "Robert"}}), "50 50 - - 0");
    EXPECT_THROW(marks_for_half_scores(list, {{"bob"}}), UsageError);

    const std::string canvas = "Student,ID,Section,A (1)\nPoints Possible,,,10\n\"King, Ada\",12,,\n\"Li, Bo\",13,,\n";
    const CourseSite site = CourseSite::canvas;
    EXPECT_EQ(marks_for_half_scores(canvas, {{"kingada", "12", site}, {"leftthecourse", "99", site}}), "5 0");
    EXPECT_EQ(marks_for_half_scores(canvas, {{"group1", "12", site}}), "5 -");
}

TEST(ClassMarks, ANameThatCanvasHasReducedToAsciiIsNoGroups) {
    const std::string canvas = "Student,ID,Section,A (1)\nPoints Possible,,,10\n\"Müller, José\",12\n王伟,13\nCy,14\n";
    const CourseSite site = CourseSite::canvas;
    EXPECT_EQ(marks_for_half_scores(canvas, {{"mllerjos", "12", site}, {"13", "13", site}}), "5 5 0");
}

TEST(ClassMarks, AStudentWhoMayStillSubmitGetsNoZero) {
    EXPECT_EQ(marks_for_half_scores("name,extension\nAda,2999-01-01\nBo,2999-01-01\nCy,2001-01-01\nDi,no\n", {{"ada"}}),
              "50 - 0 0");
    const std::string row = "Participant 1,Bo,\"No submission - Extension granted until: 1 May 2999, 9:00 AM\",,10,-\n";
    EXPECT_THAT(half_scores(short_worksheet_headings + row, {}).roster.at(0).note,
                HasSubstr("may submit until 2999-05-01 09:00"));
}

TEST(ClassMarks, AnExcuseInAPlainListAndALockInAnyLanguageStay) {
    EXPECT_EQ(marks_for_half_scores("name,mark\nAda,EX\nBo,Excused\nCy,3\n", {{"ada"}, {"bo"}, {"cy"}}), "- - 50");
    const std::string worksheet =
        "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Zuletzt (Abgabe),Zuletzt (Bewertung)\n"
        "Teilnehmer/in1,Ada,,3,10,Nein,-,-\nTeilnehmer/in2,Bo,,3,10,Ja,-,-\n";
    EXPECT_EQ(marks_for_half_scores(worksheet, {{"ada"}, {"bo"}}), "- 5");
}

TEST(ClassMarks, ADraftIsMarkedWithANote) {
    const std::string row = "Participant 1,Ada,Draft (not submitted),,10,-\n";
    const classroom::RosterEntry entry = half_scores(short_worksheet_headings + row, {{"ada"}}).roster.at(0);
    EXPECT_EQ(entry.mark, 5);
    EXPECT_THAT(entry.note, HasSubstr("draft"));
}

TEST(ClassFeedback, MoodleDeliversNoFileOfAnUnmatchedStudent) {
    const std::string rows = "Participant 1,Ada,,,10,-\nParticipant 2,Bo,,,10,-\n";
    const classroom::Gradebook joined = half_scores(
        short_worksheet_headings + rows, {{"Ada", "1", CourseSite::moodle}, {"Cy", "2", CourseSite::moodle}});
    const std::string zip = classroom::feedback_zip(classroom::class_feedback(joined));
    Strings names;
    for (const File& file : formats::unzip_in_memory(zip, mib(1))) names.push_back(file.name);
    EXPECT_THAT(names, ElementsAre("Ada_1_assignsubmission_file_/feedback.txt", "Cy (2).txt"));
}

TEST(ClassFeedback, NoNameCanSendAFileToAnotherStudentOrOutOfTheZip) {
    const std::string zip = classroom::feedback_zip(
        {{{"Ada_2_King", "1", CourseSite::moodle}}, {{"x_2_assignsubmission_file"}}, {{"../Bo"}}, {{"bo"}}});
    Strings names;
    for (const File& file : formats::unzip_in_memory(zip, mib(1))) names.push_back(file.name);
    EXPECT_THAT(names, ElementsAre("Ada 2 King_1_assignsubmission_file_/feedback.txt", "x 2 assignsubmission file.txt",
                                   "Bo.txt", "bo 2.txt"));
}

TEST(ClassFeedback, OfASecretTestCaseOnlyTheLinesOfACrashAreShown) {
    const Content secret = Content::from_string("777\n");
    Problem problem;
    problem.cases.push_back(
        {.name = "secret/777", .settings = std::make_shared<TestSettings>(), .input = secret, .answer = secret});
    const TestResult result{.verdict = Verdict::RTE,
                            .message = "it exited with code 777",
                            .stderr_tail = "777\n  File \"/box/a.py\", line 2, in f777\na.py:777\nValueError: 777\n"};
    const Judgement judgement{.verdict = Verdict::RTE, .cases = {result}, .deciding_case = 0};
    const Files sources{{"a.py", Content::from_string("x = input()\nint(x)\n")}};
    const auto feedback = [&] {
        return classroom::judgement_feedback(problem, judgement, sources, classroom::FeedbackLevel::counterexamples);
    };
    EXPECT_THAT(feedback(), ::testing::AllOf(HasSubstr("a.py, line 2: int(x)"), HasSubstr("ValueError"),
                                             ::testing::Not(HasSubstr("777"))));
    problem.cases[0].kind = TestKind::sample;
    EXPECT_THAT(feedback(), HasSubstr("ValueError: 777"));
}

}  // namespace
}  // namespace xorjudge::testing
