// A contest's standings for a terminal, a spreadsheet and a browser; and its password slips.
#pragma once

#include "contest/config/contest_config.hpp"
#include "report/style.hpp"

namespace xorjudge::contest {

// `is_whole`: the sheet holds the verdicts that a freeze hides from the public.
std::string standings_text(const Sheet& sheet, bool is_whole, const Style& style);
std::string standings_csv(const Sheet& sheet);
// `links` gives a problem's page by its id.
std::string standings_page(const Sheet& sheet, const std::map<std::string, std::string>& links, bool is_whole);

// To print and cut up. The jury's come last, on a sheet of their own. `fingerprint` is the server's certificate's.
std::string slips_page(const std::string& contest, const std::vector<Enrolment>& enrolments,
                       const std::string& fingerprint);

}  // namespace xorjudge::contest
