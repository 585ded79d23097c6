// A contest's standings for a terminal, a spreadsheet and a browser; and its password slips.
#pragma once

#include "contest/config/contest_config.hpp"
#include "report/style.hpp"

namespace xorjudge::contest {

// `is_whole`: the sheet holds the verdicts that a freeze hides from the public.
std::string scoreboard_text(const ScoreboardInput& input, bool shows_frozen_verdicts, const report::Style& style);
std::string scoreboard_csv(const ScoreboardInput& input);
// `links` gives a problem's page by its id.
std::string scoreboard_page(const ScoreboardInput& input, const std::map<std::string, std::string>& links,
                            bool shows_frozen_verdicts);

// To print and cut up. The jury's come last, on a sheet of their own. `fingerprint` is the server's certificate's.
std::string password_slips_page(const std::string& contest, const std::vector<AccountConfig>& account_configs,
                                const std::string& fingerprint);

}  // namespace xorjudge::contest
