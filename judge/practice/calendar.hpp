// Activity over the last half year, a column a week.
#pragma once

#include <chrono>
#include <map>

#include "report/style.hpp"

namespace xorjudge::practice {

// `attempts` is by date, as "2031-02-28".
std::string calendar_text(const std::map<std::string, std::int64_t>& attempts_by_date, std::chrono::sys_days today,
                          const report::Style& style);

std::chrono::sys_days local_today();

}  // namespace xorjudge::practice
