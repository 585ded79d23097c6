#include "contest/model/course/course_times.hpp"

#include "base/text.hpp"
#include "classroom/marks/local_time.hpp"

namespace xorjudge::contest {
namespace {

bool has_time_of_day(const std::string& text) {
    return has_substring(text, ":");
}

bool has_seconds(const std::string& text) {
    const std::size_t colon = text.find(':');
    return colon != std::string::npos && text.find(':', colon + 1) == colon + 3;
}

// Only a time that starts with its year may have seconds or an offset.
bool is_exact_time(const std::string& text) {
    const std::string lower = lowercase(trimmed(text));
    const bool has_half_day = lower.ends_with("am") || lower.ends_with("pm");
    return lower.find_first_not_of("0123456789") == 4 && has_time_of_day(text) && !has_half_day;
}

}  // namespace

Time parse_opening_time(const std::string& text, const std::string& zone) {
    if (is_exact_time(text)) return parse_time(text, zone);
    classroom::LocalTime local = classroom::parse_deadline(text);
    if (!has_time_of_day(text)) local = std::chrono::floor<std::chrono::days>(local);
    return parse_time(classroom::format_local_time(local), zone);
}

Time parse_due_time(const std::string& text, const std::string& zone) {
    const Millis rest_of_minute = Minutes(1) - Millis(1);
    if (is_exact_time(text)) return parse_time(text, zone) + (has_seconds(text) ? Millis::zero() : rest_of_minute);
    return parse_time(classroom::format_local_time(classroom::parse_deadline(text)), zone) + rest_of_minute;
}

}  // namespace xorjudge::contest
