#include "contest/model/times.hpp"

#include <date/tz.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

// A mismatch is remembered, so that a caller asks once, at the end.
class TimeScanner {
public:
    explicit TimeScanner(std::string_view text) : lowered_(lowercase(trimmed(text))), rest_(lowered_) {}

    bool take(std::string_view word) {
        const bool is_next = rest_.starts_with(word);
        if (is_next) rest_.remove_prefix(word.size());
        return is_next;
    }
    void expect(bool holds) { fits_ = fits_ && holds; }
    bool at_end() const { return rest_.empty(); }
    bool fits() const { return fits_; }

    int number(std::size_t max_digits, int max_value) {
        int value = 0;
        std::size_t count = 0;
        for (; count < std::min(max_digits, rest_.size()) && is_digit(rest_[count]); ++count)
            value = value * 10 + (rest_[count] - '0');
        rest_.remove_prefix(count);
        expect(count > 0 && value <= max_value);
        return value;
    }

    Millis seconds() {
        Millis time = 1s * number(2, 59);
        if (!take(".")) return time;
        for (Millis unit = 100ms; !at_end() && is_digit(rest_.front()); unit /= 10) time += unit * number(1, 9);
        return time;
    }

    Millis unit() {
        take(" ");
        const std::array<std::pair<const char*, Millis>, 4> units{{{"days day d", 24h},
                                                                   {"hours hour h", 1h},
                                                                   {"minutes minute mins min m", 1min},
                                                                   {"seconds second sec s", 1s}}};
        for (const auto& [names, length] : units) {
            if (std::ranges::none_of(split_words(names), [&](const std::string& name) { return take(name); })) continue;
            take(" ");
            return length;
        }
        expect(false);
        return {};
    }

private:
    std::string lowered_;
    std::string_view rest_;
    bool fits_ = true;
};

std::string local_text(Time time, const date::sys_info& info, char between) {
    const auto day = date::floor<date::days>(time + info.offset);
    const date::year_month_day civil(day);
    const date::hh_mm_ss<Millis> clock(time + info.offset - day);
    return fmt::format("{:04}-{:02}-{:02}{}{:02}:{:02}:{:02}", static_cast<int>(civil.year()),
                       static_cast<unsigned>(civil.month()), static_cast<unsigned>(civil.day()), between,
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

date::sys_info zone_at(Time time, const std::string& zone) {
    return zone.empty() || zone == "UTC" ? date::sys_info{.abbrev = "UTC"} : date::locate_zone(zone)->get_info(time);
}

}  // namespace

Time wall_clock() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

Time parse_time(std::string_view text, const std::string& zone) {
    // As in "2026-03-29 10:00:00 Europe/Berlin", which is how DOMjudge's forms have it.
    if (const Strings words = split_words(text); words.size() == 3 && words[2].find('/') != std::string::npos)
        return parse_time(words[0] + " " + words[1], find_time_zone(words[2]));
    TimeScanner in(text);
    const int year = in.number(4, 2999);
    const auto next_of_date = [&](int max_value) {
        in.expect(in.take("-") || in.take("/") || in.take("."));
        return static_cast<unsigned>(in.number(2, max_value));
    };
    const date::month month(next_of_date(12));
    const date::year_month_day day(date::year(year), month, date::day(next_of_date(31)));
    in.expect(year >= 1970 && day.ok() && (in.take("t") || in.take(" ")));
    Millis clock = 1h * in.number(2, 23);
    in.expect(in.take(":"));
    clock += 1min * in.number(2, 59);
    if (in.take(":")) clock += in.seconds();
    in.take(" ");
    const bool has_offset = !in.at_end();
    if (!in.take("z")) in.take("utc");
    if (const int sign = in.take("+") ? 1 : in.take("-") ? -1 : 0; sign != 0) {
        clock -= 1h * sign * in.number(2, 19);
        if (in.take(":") || !in.at_end()) clock -= 1min * sign * in.number(2, 59);
    }
    const std::string shown = truncate_text(text, 60);
    if (!in.fits() || !in.at_end())
        throw UsageError(fmt::format("'{}' is not a time such as 2026-03-28 10:00+01:00, with the year first", shown));
    const Time time = date::sys_days(day) + clock;
    if (has_offset) return time;
    if (zone.empty())
        throw UsageError(fmt::format("'{}' has no zone; add an offset such as +01:00, or set time_zone", shown));
    const date::local_info info = date::locate_zone(zone)->get_info(date::local_days(day) + clock);
    if (info.result != date::local_info::unique)
        throw UsageError(fmt::format("the clocks of {} change then, and show '{}' {}; add an offset such as +01:00",
                                     zone, shown, info.result == date::local_info::ambiguous ? "twice" : "never"));
    return time - info.first.offset;
}

Millis parse_duration(std::string_view text) {
    TimeScanner in(text);
    const int sign = !in.take("+") && in.take("-") ? -1 : 1;
    Millis span{};
    if (text.find(':') != std::string_view::npos) {
        span = 1h * in.number(6, 999'999);
        in.expect(in.take(":"));
        span += 1min * in.number(2, 59);
        in.expect(in.take(":"));
        span += in.seconds();
    } else {
        do {
            const int count = in.number(6, 999'999);
            span += count * in.unit();
        } while (in.fits() && !in.at_end());
    }
    if (!in.fits() || !in.at_end())
        throw UsageError(fmt::format("'{}' is not a length of time such as 1:30:00 or 90m", truncate_text(text, 60)));
    return sign * span;
}

std::string find_time_zone(const std::string& name) {
    Strings known;
    for (const date::time_zone& zone : date::get_tzdb().zones) {
        if (lowercase(zone.name()) == lowercase(replace_all(name, " ", "_"))) return zone.name();
        known.push_back(zone.name());
    }
    throw UsageError(fmt::format("there is no time zone '{}'; write one such as {}", truncate_text(name, 60),
                                 closest_match(name, known).value_or("Europe/Berlin")));
}

std::string host_time_zone() {
    const char* chosen = std::getenv("TZ");
    try {
        return find_time_zone(chosen != nullptr ? replace_all(chosen, ":", "") : date::current_zone()->name());
    } catch (const std::runtime_error&) {
        return "UTC";
    }
}

std::string format_clics_time(Time time, const std::string& zone) {
    const date::sys_info info = zone_at(time, zone);
    const auto offset = std::abs(info.offset / 1min);
    return fmt::format("{}.{:03}{}{:02}:{:02}", local_text(time, info, 'T'), time.time_since_epoch().count() % 1000,
                       info.offset < 0s ? '-' : '+', offset / 60, offset % 60);
}

std::string format_readable_time(Time time, const std::string& zone) {
    const date::sys_info info = zone_at(time, zone);
    return local_text(time, info, ' ') + " " + info.abbrev;
}

std::string format_clics_duration(Millis span) {
    const auto count = std::abs(span.count());
    return fmt::format("{}{}:{:02}:{:02}.{:03}", span < 0s ? "-" : "", count / 3'600'000, count / 60'000 % 60,
                       count / 1000 % 60, count % 1000);
}

}  // namespace xorjudge::contest
