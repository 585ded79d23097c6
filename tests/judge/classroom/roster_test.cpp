// Rosters are read, matched with the students who have submitted, and written back.
#include "classroom/roster/roster.hpp"

#include <gmock/gmock.h>

#include "classroom/roster/matching.hpp"

namespace xorjudge::testing {
namespace {

using classroom::CourseSite;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* worksheet_headings =
    "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),"
    "Last modified (grade),Feedback comments\n";
constexpr const char* canvas_export =
    "Student,ID,SIS Login ID,Section,Quiz (7),Week 3 (8),Final Score (2026)\n"
    ",,,,,Manual Posting,\n"
    "    Points Possible,,,,5.00,\"1,000.00\",(read only)\n"
    "\"King, Ada\",12,ak,A,4.50,,90\n"
    "\"Li, Bo\",13,bl,A,,EX,\n";

classroom::Roster class_roster(const std::string& text, const std::string& column = {}) {
    return classroom::parse_roster(text, "roster.csv", {.column = column});
}

std::string class_roster_error(const std::string& text, const std::string& column = {}) try {
    class_roster(text, column);
    return "none";
} catch (const BadInput& error) {
    return error.what();
}

// The lines after each student has got half of the points.
Strings with_half_marks(const std::string& text, const std::string& column = {}) {
    const classroom::Roster roster = class_roster(text, column);
    const std::vector marks(roster.students.size(),
                            classroom::RosterMark{classroom::scale_mark(roster, 7.5, 15), "ok"});
    const std::string filled = classroom::filled_roster(roster, marks);
    return split(replace_all(trimmed(without_byte_order_mark(filled)), "\r\n", "|"), '|');
}

// For each student, the numbers of the rows from 1, as in "1 2". It is "-" if there is no match.
std::string matched_rows(const classroom::Roster& roster, const std::vector<classroom::Student>& students) {
    Strings words;
    for (const classroom::RosterMatch& match : classroom::match_students(roster, students)) {
        words.emplace_back(match.rows.empty() ? "-" : "");
        for (const std::size_t row : match.rows) words.back() += std::to_string(row + 1);
    }
    return join(words, " ");
}

TEST(ClassRoster, MoodlesWorksheetKeepsLockedMarksAndATeachersComments) {
    const std::string rows =
        "Participant 1,=Ada,,,,15.00,Yes,-,-,[Marked automatically: old]\n"
        "Participant 2,Bo,,,3.00,15.00,Yes,-,-,\"- good\n  \"\"style\"\"\"\n"
        "Participant 3,Cy,,,3.00,15.00,No,-,-\n"
        "Participant 4,Di,,,,15.00,Yes,-,-,[Marked automatically: old] See me [today]\n";
    EXPECT_THAT(
        with_half_marks(worksheet_headings + rows),
        ElementsAre(trimmed(worksheet_headings), "Participant 1,'=Ada,,,7.5,15.00,Yes,-,-,[Marked automatically: ok]",
                    "Participant 2,Bo,,,7.5,15.00,Yes,-,-,\"- good\n  \"\"style\"\"\"",
                    "Participant 3,Cy,,,3.00,15.00,No,-,-,",
                    "Participant 4,Di,,,7.5,15.00,Yes,-,-,[Marked automatically: old] See me [today]"));
}

TEST(ClassRoster, AGermanWorksheetFromExcelGoesBackAsMoodleReadsIt) {
    const std::string text =
        "Woche 3\r\n\r\nID;Name;Status;Bewertung;Bestwertung;Workflow;\xC4nderbar;Zuletzt (Abgabe);Zuletzt "
        "(Bewertung)\r\n"
        "Teilnehmer/in7;Zo\xEB;Abgegeben - Bis: Freitag, 6. M\xE4rz 2026, 12:00;;5,00;Frei;Ja;-;-\r\n;;;\r\n";
    EXPECT_THAT(
        with_half_marks(text),
        ElementsAre(::testing::StartsWith("ID,Name,"),
                    "Teilnehmer/in7,Zoë,\"Abgegeben - Bis: Freitag, 6. März 2026, 12:00\",2.5,\"5,00\",Frei,Ja,-,-"));
    const classroom::Roster roster = class_roster(text);
    EXPECT_THAT(roster.students.at(0).deadlines, ElementsAre("Freitag, 6. März 2026, 12:00"));
    EXPECT_EQ(roster.students.at(0).student.id, "7");
    EXPECT_EQ(roster.warnings.size(), 1U);
}

TEST(ClassRoster, CanvasGetsMarksInOneAssignmentAndKeepsAnExcuse) {
    EXPECT_THAT(with_half_marks(canvas_export, "week 3"),
                ElementsAre(::testing::StartsWith("Student,ID,"), ",,,,,Manual Posting,",
                            "Points Possible,,,,5.00,\"1,000.00\",(read only)", "\"King, Ada\",12,ak,A,4.50,500,90",
                            "\"Li, Bo\",13,bl,A,,EX,"));
    EXPECT_EQ(classroom::parse_roster(canvas_export, "", {.titles = {"week-3"}}).mark_heading(), "Week 3 (8)");
}

TEST(ClassRoster, APlainListGetsColumnsOfItsOwn) {
    EXPECT_THAT(with_half_marks("Class 9b\nName;ID;Grade\nAda;007;9\n"),
                ElementsAre("Name;ID;Grade;mark;feedback", "Ada;007;9;\"7,5\";[Marked automatically: ok]"));
    EXPECT_THAT(with_half_marks("Ada King\n", "week 3"),
                ElementsAre("student,week 3,feedback", "Ada King,7.5,[Marked automatically: ok]"));
}

TEST(ClassRoster, WhatCouldGiveAWrongMarkIsRefused) {
    const std::string moodle = worksheet_headings + std::string("Participant 1,Ada,,,,10.00,Yes,-,-,\n");
    EXPECT_THAT(class_roster_error(moodle + "Participant 1,Bo,,,,10.00,Yes,-,-,\n"), HasSubstr("on line 2 too"));
    EXPECT_THAT(class_roster_error(moodle + "Participant 2,Li, Bo,,,,10.00,Yes,-,-,\n"), HasSubstr("maximum grade"));
    EXPECT_THAT(class_roster_error(replace_all(moodle, "Maximum grade", "Scale")), HasSubstr("on a scale"));
    EXPECT_THAT(class_roster_error(canvas_export), ::testing::EndsWith("one of 'Quiz (7)', 'Week 3 (8)'"));
    EXPECT_THAT(class_roster_error(replace_all(canvas_export, "1,000.00", "1,000"), "Week 3"), HasSubstr("'1,000'"));
    EXPECT_THAT(class_roster_error(replace_all(canvas_export, ",12,", ",1.2E+17,"), "Quiz"), HasSubstr("not an id"));
    EXPECT_THAT(class_roster_error("name,id\nKing, Ada,1\n"), HasSubstr("more cells"));
    EXPECT_THAT(class_roster_error("name,id\nAda,1\n", "ID"), HasSubstr("identifies the students"));
    EXPECT_THAT(class_roster_error(""), HasSubstr("no students"));
}

TEST(ClassRoster, ANameOrAnIdentifierMustFitWholeAndOnlyOnce) {
    const classroom::Roster roster = class_roster("name,id,email\nZoë van Dam,42,zd@x.edu\nBo Li,2,\nBo Li,3,\n");
    for (const char* name : {"zoe_van_dam", "vandamzoë", "Van Dam, Zoë", "0042", "ZD", "zd@x.edu", "42-ZoeVanDam"})
        EXPECT_EQ(matched_rows(roster, {{name}}), "1") << name;
    for (const char* name : {"zoe", "dam", "4", "Bo Li", "zoe van dam 2"})
        EXPECT_EQ(matched_rows(roster, {{name}}), "-") << name;
    EXPECT_EQ(matched_rows(roster, {{"zd"}, {"42"}, {"bo_li_3"}}), "- - 3");
    EXPECT_EQ(matched_rows(roster, {{"Cy", "42", CourseSite::moodle}}), "-");
}

TEST(ClassRoster, ALineMayHaveANameAndAnIdentifierInBrackets) {
    const classroom::Roster roster = class_roster("Ada King <ak@x.edu>\nBo Li (1815)\nCy Young <cy@x.edu>\n");
    EXPECT_EQ(matched_rows(roster, {{"ada_king"}, {"1815"}, {"cy"}}), "1 2 3");
}

TEST(ClassRoster, ANameThatFitsAStudentAndAGroupIsNotMatched) {
    const classroom::Roster roster = class_roster("id,name,group\n1,Ada,2\n2,Bo,2\n3,Cy,1\n4,Di,4\n");
    EXPECT_EQ(matched_rows(roster, {{"1"}, {"2"}, {"4"}}), "- - 4");
}

TEST(ClassRoster, MoodlesIdCountsButAGroupsIdIsNoStudents) {
    const std::string rows =
        "Participant 1,Bo Li,,Red,,10,Yes,-,-,\nParticipant 2,Bo Li,,Red,,10,Yes,-,-,\nParticipant "
        "3,Cy,,Blue,,10,Yes,-,-,\n";
    const classroom::Roster roster = class_roster(worksheet_headings + rows);
    const CourseSite moodle = CourseSite::moodle;
    EXPECT_EQ(matched_rows(roster, {{"Bo Li", "2", moodle}, {"Participant", "1", moodle}, {"Cy", "9", moodle}}),
              "2 1 -");
    EXPECT_EQ(matched_rows(roster, {{"Red", "3", moodle}}), "12");
    EXPECT_EQ(matched_rows(roster, {{"Green", "3", moodle}}), "-");
}

}  // namespace
}  // namespace xorjudge::testing
