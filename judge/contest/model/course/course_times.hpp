// Opening times and due times, as a teacher writes them.
#pragma once

#include "contest/model/times.hpp"

namespace xorjudge::contest {

// Both read what parse_time() reads, and also dates such as "17.1.2027" or "17 January 2027, 5:00 PM". Both throw
// UsageError.

// A date alone means the start of that day.
Time parse_opening_time(const std::string& text, const std::string& zone);
// Returns the last moment that is not late. A date alone includes its whole day, and a time without seconds includes
// its whole minute.
Time parse_due_time(const std::string& text, const std::string& zone);

}  // namespace xorjudge::contest
