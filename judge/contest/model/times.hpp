// Times and durations, as people type them and as the CLICS specifications write them.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace xorjudge::contest {

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;
using Minutes = std::chrono::minutes;

Time wall_clock();

// Milliseconds since 1970, which is how the log and the pages hold a time.
inline std::int64_t to_stored(Time time) {
    return time.time_since_epoch().count();
}

// The next three throw UsageError, with an example of what to write.

// Reads "2026-03-29T10:00:00+01:00". The T may be a space, and the seconds and the offset's minutes may be left out. A
// time with no offset is read in `zone`. It is refused if `zone` is empty, or if its clocks show that time twice or
// never.
Time parse_time(std::string_view text, const std::string& zone = {});
// Reads "5:00:00", "-0:15:32.457", "90m", "2h30m" or "7 days".
Millis parse_duration(std::string_view text);
// Returns the zone's name as the time zone database spells it.
std::string find_time_zone(const std::string& name);

// Returns "UTC" if this machine's zone has no name.
std::string host_time_zone();

std::string format_clics_time(Time time, const std::string& zone);     // "2026-03-29T10:00:00.000+02:00"
std::string format_readable_time(Time time, const std::string& zone);  // "2026-03-29 10:00:00 CEST"
std::string format_date(Time time, const std::string& zone);           // "2026-03-29"
std::string format_clics_duration(Millis duration);                    // "5:00:00.000"

}  // namespace xorjudge::contest
