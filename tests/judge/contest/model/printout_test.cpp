#include <gmock/gmock.h>

#include "contest/model/error.hpp"
#include "contest/model/printout.hpp"

namespace xorjudge::contest {
namespace {

Printout printout_of(const std::string& bytes) {
    return lay_out_printout({.id = "7", .name = std::string(150, 'W'), .seat = "B12"}, 3, "a.cpp", bytes);
}

TEST(Printout, EveryPageNamesTheTeamAndItsSeatAndFitsThePaper) {
    std::string text = std::string(200, 'x') + "\n";
    for (int i = 0; i < 100; ++i) text += "\t漢字 line\n";
    const Printout printout = printout_of(text);
    const Strings pages = split(printout.text, '\f');
    ASSERT_EQ(pages.size(), 2);
    EXPECT_EQ(printout.pages, 2);
    EXPECT_EQ(std::ranges::count(printout.text, 'x'), 200);
    EXPECT_THAT(pages[1], ::testing::EndsWith(" 101      漢字 line\n"));
    for (const std::string& page : pages) {
        EXPECT_THAT(page, ::testing::AllOf(::testing::StartsWith("Team 7: WWW"), ::testing::HasSubstr("Seat B12")));
        EXPECT_LE(std::ranges::count(page, '\n'), printed_lines);
        for (const std::string& line : split(page, '\n')) EXPECT_LE(display_width(line), printed_columns);
    }
}

TEST(Printout, AFileFromWindowsPrintsLikeACleanOne) {
    EXPECT_EQ(printout_of("\xEF\xBB\xBF"
                          "a\r\nb\r\n\r\n")
                  .text,
              printout_of("a\nb").text);
    EXPECT_EQ(printout_of("caf\xE9").text, printout_of("café").text);
}

TEST(Printout, CannotCommandThePrinterOrUseUpThePaper) {
    EXPECT_EQ(printout_of("\x1B%-12345X@PJL\f\f\f").text.find_first_of("\x1B\f"), std::string::npos);
    for (const std::string& bytes : {std::string(2000, '\n') + "x", std::string(1 << 20, 'x'), std::string("a\0b", 3),
                                     std::string("%PDF-1.7"), std::string(" \n")})
        EXPECT_THROW(printout_of(bytes), ContestError);
}

}  // namespace
}  // namespace xorjudge::contest
