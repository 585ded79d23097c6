#include "contest/model/times.hpp"

#include <date/tz.h>
#include <fmt/chrono.h>
#include <fmt/core.h>

#include <cstdlib>
#include <sstream>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

// Reads the parts of a time from left to right. After a mismatch every read fails, so a caller checks once, at the end.
class TimeReader {
public:
    // With a newline after the text, looking ahead never puts the stream in its end-of-file state.
    explicit TimeReader(std::string_view text) : in_(lowercase(trimmed(text)) + '\n') {}

    // Reads with a format of date::parse.
    template <class Value>
    Value read(const char* format) {
        Value value{};
        in_ >> date::parse(format, value);
        return value;
    }
    Millis read_below(const char* format, Millis limit) {
        const auto value = read<Millis>(format);
        require(value >= 0ms && value < limit);
        return value;
    }
    // Reads ":05" or ":05.250". This avoids %S, which takes ":005" and rounds: 59.9999 must stay in its minute.
    Millis read_seconds() {
        const Millis seconds = read_below(":%M", 1h) / 60;
        if (!next_is(".")) return seconds;
        in_.ignore();
        return seconds + Millis(std::stoi((read_any_of("0123456789") + "000").substr(0, 3)));
    }
    std::string read_any_of(std::string_view characters) {
        std::string text;
        while (next_is(characters)) text += static_cast<char>(in_.get());
        return text;
    }
    std::string read_word() {
        read_any_of(" ");
        std::string word = read_any_of("abcdefghijklmnopqrstuvwxyz");
        read_any_of(" ");
        return word;
    }
    // Reads "+" or "-" if one is next.
    int read_sign() { return next_is("+-") && in_.get() == '-' ? -1 : 1; }

    bool next_is(std::string_view characters) {
        return characters.find(static_cast<char>(in_.peek())) != std::string_view::npos;
    }
    void require(bool condition) {
        if (!condition) in_.setstate(std::ios::failbit);
    }
    bool has_read_all() { return in_.get() == '\n' && in_.peek() == EOF; }

private:
    std::istringstream in_;
};

Millis read_unit(TimeReader& in) {
    const std::string unit = in.read_word();
    if (is_one_of(unit, {"d", "day", "days"})) return 24h;
    if (is_one_of(unit, {"h", "hour", "hours"})) return 1h;
    if (is_one_of(unit, {"m", "min", "mins", "minute", "minutes"})) return 1min;
    in.require(is_one_of(unit, {"s", "sec", "second", "seconds"}));
    return 1s;
}

// Reads "Z", "UTC", "+01", "+0530", "+05:30" or "UTC-5". Returns nothing if the text has ended.
std::optional<Millis> read_utc_offset(TimeReader& in) {
    const std::string name = in.read_word();
    in.require(is_one_of(name, {"", "z", "utc"}));
    if (!in.next_is("+-")) return name.empty() ? std::nullopt : std::optional(0ms);
    const int sign = in.read_sign();
    Millis offset = in.read_below("%H", 20h);
    if (!in.next_is("\n")) offset += in.read_below(in.next_is(":") ? ":%M" : "%M", 1h);
    return sign * offset;
}

date::sys_info zone_at(Time time, const std::string& zone) {
    return zone.empty() || zone == "UTC" ? date::sys_info{.abbrev = "UTC"} : date::locate_zone(zone)->get_info(time);
}

std::tm local_calendar_time(Time time, const date::sys_info& info) {
    return fmt::gmtime(std::time_t{(time + info.offset).time_since_epoch() / 1s});
}

}  // namespace

Time wall_clock() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

Time parse_time(std::string_view text, const std::string& zone) {
    // DOMjudge's forms write "2026-03-29 10:00:00 Europe/Berlin".
    if (const Strings words = split_words(text); words.size() == 3 && words[2].find('/') != std::string::npos)
        return parse_time(words[0] + " " + words[1], find_time_zone(words[2]));
    TimeReader in(text);
    const auto year = in.read<date::year>("%Y");
    const auto day = year / in.read<date::month_day>(in.next_is("/")   ? "/%m/%d"
                                                     : in.next_is(".") ? ".%m.%d"
                                                                       : "-%m-%d");
    in.require(year >= date::year(1970) && year < date::year(3000) && day.ok() && in.read_any_of("t ").size() == 1);
    Millis clock = in.read_below("%H", 24h);
    clock += in.read_below(":%M", 1h);
    if (in.next_is(":")) clock += in.read_seconds();
    const std::optional<Millis> offset = read_utc_offset(in);
    const std::string shown = truncate_text(text, 60);
    if (!in.has_read_all())
        throw UsageError(fmt::format("'{}' is not a time such as 2026-03-28 10:00+01:00, with the year first", shown));
    const Time time = date::sys_days(day) + clock;
    if (offset) return time - *offset;
    if (zone.empty())
        throw UsageError(fmt::format("'{}' has no time zone; add an offset such as +01:00, or set time_zone", shown));
    const date::local_info info = date::locate_zone(zone)->get_info(date::local_days(day) + clock);
    if (info.result == date::local_info::unique) return time - info.first.offset;
    throw UsageError(fmt::format("the clocks in {} change on that day, so '{}' {}; add an offset such as +01:00", zone,
                                 shown,
                                 info.result == date::local_info::ambiguous ? "happens twice" : "does not exist"));
}

Millis parse_duration(std::string_view text) {
    TimeReader in(text);
    const int sign = in.read_sign();
    Millis duration{};
    do {
        const std::string digits = in.read_any_of("0123456789");
        in.require(!digits.empty() && digits.size() <= 6);
        const std::int64_t count = parse_integer(digits.substr(0, 6)).value_or(0);
        if (text.find(':') != std::string_view::npos) {
            duration = count * 1h + in.read_below(":%M", 1h);
            duration += in.read_seconds();
        } else {
            duration += count * read_unit(in);
        }
    } while (in.next_is("0123456789"));
    if (!in.has_read_all())
        throw UsageError(fmt::format("'{}' is not a length of time such as 1:30:00 or 90m", truncate_text(text, 60)));
    return sign * duration;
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
    return fmt::format("{:%FT%T}.{:03}{}{:02}:{:02}", local_calendar_time(time, info), to_stored(time) % 1000,
                       info.offset < 0s ? '-' : '+', offset / 60, offset % 60);
}

std::string format_readable_time(Time time, const std::string& zone) {
    const date::sys_info info = zone_at(time, zone);
    return fmt::format("{:%F %T} {}", local_calendar_time(time, info), info.abbrev);
}

std::string format_date(Time time, const std::string& zone) {
    return split_words(format_readable_time(time, zone)).front();
}

std::string format_clics_duration(Millis duration) {
    const auto count = std::abs(duration.count());
    return fmt::format("{}{}:{:02}:{:02}.{:03}", duration < 0s ? "-" : "", count / 3'600'000, count / 60'000 % 60,
                       count / 1000 % 60, count % 1000);
}

}  // namespace xorjudge::contest
