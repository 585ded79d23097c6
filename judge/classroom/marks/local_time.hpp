// Times as a course site, a spreadsheet or a teacher writes them. They have no time zone, and are whole minutes, since
// Moodle's worksheet gives no more.
#pragma once

#include <chrono>
#include <ctime>
#include <string>
#include <string_view>

namespace xorjudge::classroom {

using LocalTime = std::chrono::local_time<std::chrono::minutes>;

// Reads "2026-03-02 14:05", "2.3.2026 14:05:59" or "Monday, 2 March 2026, 2:05 PM". The month may be named in English,
// German, French, Spanish, Portuguese, Italian or Dutch. Throws UsageError, also for 2/3/2026, which has two meanings.
LocalTime parse_local_time(std::string_view text);
// The same, but a date alone means the last minute of that day.
LocalTime parse_deadline(std::string_view text);

// What this computer's clock shows at that moment, in its time zone.
LocalTime to_local_time(std::time_t moment);

// Whether some part of the text looks like a year that is followed by a time of day.
bool mentions_time(const std::string& text);

// "2026-03-02 14:05"
std::string format_local_time(LocalTime time);

}  // namespace xorjudge::classroom
