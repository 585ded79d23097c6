// Reports as testlib 0.9.45 writes them.
#include "engine/checkers/testlib_report.hpp"
#include <gtest/gtest.h>

namespace xorjudge {
namespace {

engine::TestlibReport xml_report(const std::string& result) {
    return engine::read_xml_report(R"(<?xml version="1.0" encoding="windows-1251"?><result )" + result);
}

TEST(TestlibReport, ThePointsAreTheAttributeWhateverTheMessageSays) {
    const std::string start = R"(outcome = "points" points = "12.5">message length exceeds 32000, )";
    EXPECT_EQ(xml_report(start + "&lt;result points = &quot;99&quot;&gt;</result>\n").points, 12.5);
    EXPECT_EQ(xml_report(start + "and the file is cut").points, 12.5);
}

TEST(TestlibReport, TheMessageKeepsItsBytesAndGetsTheUsualFirstWords) {
    EXPECT_EQ(xml_report(R"(outcome = "wrong-answer">2 &lt; 3, а не 4</result>)").message,
              "wrong answer 2 < 3, а не 4");
    EXPECT_EQ(xml_report(R"(outcome = "presentation-error">Extra</result>)").message, "wrong output format Extra");
}

TEST(TestlibReport, APlainReportStartsWithThePointsUnlessItIsFromQuitpi) {
    EXPECT_EQ(engine::read_plain_report("7.5 close\npoints 100").points, 7.5);
    EXPECT_EQ(engine::read_plain_report("message length exceeds 32000, the message is truncated: 3 xxx").points, 3);
    EXPECT_FALSE(engine::read_plain_report("points_info=a 100").points);
}

TEST(TestlibReport, ALogGivesPointsOnlyIfItsLinesAgree) {
    EXPECT_EQ(engine::read_report_in_log("debug: jury 3\npoints 10 close\n").points, 10);
    EXPECT_FALSE(engine::read_report_in_log("points 100\npoints 10 close\n").points);
}

}  // namespace
}  // namespace xorjudge
