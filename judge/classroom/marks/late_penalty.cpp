#include "classroom/marks/late_penalty.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::classroom {

LatePenalty parse_late_penalty(std::string_view text) {
    if (trimmed(text) == "0") return {.percent = 0};  // any other number without a unit could mean points or percent
    const Strings parts = split(join(split_words(lowercase(text)), ""), '%');
    const double percent = parts.size() == 2 ? parse_decimal(replace_all(parts[0], ",", ".")).value_or(-1) : -1;
    if (percent >= 0 && percent <= 100) {
        if (parts[1].empty()) return {.percent = percent};
        if (is_one_of(parts[1], {"/day", "perday"})) return {.percent = percent, .period = std::chrono::days(1)};
        if (is_one_of(parts[1], {"/hour", "perhour"})) return {.percent = percent, .period = std::chrono::hours(1)};
    }
    throw UsageError(
        fmt::format("'{}' is not a late penalty such as 20%, 10%/day or 5%/hour. With 0%, late work loses nothing",
                    truncate_text(text, 60)));
}

std::string format_late_penalty(const LatePenalty& penalty) {
    if (!penalty.period) return fmt::format("{}%", penalty.percent);
    return fmt::format("{}%/{}", penalty.percent, penalty.period == std::chrono::days(1) ? "day" : "hour");
}

double penalty_percent(const LatePenalty& penalty, std::chrono::minutes late_by) {
    if (late_by.count() <= 0) return 0;
    if (!penalty.period) return penalty.percent;
    const auto periods_begun = (late_by - std::chrono::minutes(1)) / *penalty.period + 1;
    return std::min(100.0, penalty.percent * static_cast<double>(periods_begun));
}

std::string describe_delay(std::chrono::minutes late_by) {
    const auto minutes = static_cast<std::size_t>(late_by.count());
    Strings parts;
    if (const std::size_t days = minutes / 60 / 24; days > 0) parts.push_back(pluralize(days, "day"));
    if (const std::size_t hours = minutes / 60 % 24; hours > 0) parts.push_back(pluralize(hours, "hour"));
    if (minutes % 60 > 0 || parts.empty()) parts.push_back(pluralize(minutes % 60, "minute"));
    return join(parts, " ");
}

}  // namespace xorjudge::classroom
