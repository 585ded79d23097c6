// What late work costs.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace xorjudge::classroom {

// The percentage of its points that a late submission loses. By default it loses all of them.
struct LatePenalty {
    double percent = 100;
    std::optional<std::chrono::minutes> period;  // if present, the percentage is for each period that has begun

    bool operator==(const LatePenalty&) const = default;
};

// Reads "20%", "10%/day" or "2.5% per hour". Throws UsageError.
LatePenalty parse_late_penalty(std::string_view text);

// The text that parse_late_penalty() reads.
std::string format_late_penalty(const LatePenalty& penalty);

// From 0 to 100. Work that is late by no time, or by a negative time, loses nothing.
double penalty_percent(const LatePenalty& penalty, std::chrono::minutes late_by);

// "1 day 2 hours 5 minutes"
std::string describe_delay(std::chrono::minutes late_by);

}  // namespace xorjudge::classroom
