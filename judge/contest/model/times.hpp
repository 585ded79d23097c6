// Moments and lengths of time, as people type them and as the CLICS specifications write them.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace xorjudge::contest {

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;
using Minutes = std::chrono::minutes;

Time wall_clock();

// These throw UsageError, saying what to write.
// "2026-03-29T10:00:00+01:00", or without the T, the seconds or the minutes of the offset. One with no offset is read
// in `zone`, and refused if that is empty or its clocks show that time twice or never.
Time parse_time(std::string_view text, const std::string& zone = {});
// "5:00:00", "-0:15:32.457", or with units: "90m", "2h30m", "7 days".
Millis parse_duration(std::string_view text);
// As the zone database spells it.
std::string find_time_zone(const std::string& name);

// UTC if it has no name.
std::string host_time_zone();

std::string format_clics_time(Time time, const std::string& zone);     // "2026-03-29T10:00:00.000+02:00"
std::string format_readable_time(Time time, const std::string& zone);  // "2026-03-29 10:00:00 CEST"
std::string format_clics_duration(Millis span);                        // "5:00:00.000"

}  // namespace xorjudge::contest
