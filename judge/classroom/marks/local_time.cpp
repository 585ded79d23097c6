#include "classroom/marks/local_time.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>
#include <optional>

#include "base/case_folding.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_time_text_size = 100;

[[noreturn]] void refuse_time(std::string_view text, const char* reason) {
    throw UsageError(fmt::format("'{}' {}; write it like 2026-03-28 23:59", truncate_text(text, 60), reason));
}

int whole_number(const std::string& digits) {
    return static_cast<int>(parse_integer(digits).value_or(0));
}

// From 1, or 0 if the word is no month.
int month_number(const std::string& word) {
    static const Strings months{"jan january januar janner janvier enero janeiro gennaio januari",
                                "feb february februar fevrier febrero fevereiro febbraio februari",
                                "mar march marz mars marzo marco maart",
                                "apr april avril abril aprile",
                                "may mai mayo maio maggio mei",
                                "jun june juni juin junio junho giugno",
                                "jul july juli juillet julio julho luglio",
                                "aug august aout agosto augustus",
                                "sep sept september septembre septiembre setembro settembre",
                                "oct october oktober octobre octubre outubro ottobre",
                                "nov november novembre noviembre novembro",
                                "dec december dezember decembre diciembre dezembro dicembre"};
    for (std::size_t i = 0; i < months.size(); ++i) {
        if (is_one_of(word, split_words(months[i]))) return static_cast<int>(i) + 1;
    }
    return 0;
}

// The parts of a date, which may not be valid.
struct WrittenDate {
    int year = 0;
    int month = 0;
    int day = 0;
};

// Other words, such as the day of the week, are passed over.
WrittenDate date_with_named_month(const std::string& text) {
    static const boost::regex token(R"([a-z]+|\d+)");
    std::vector<int> months;
    Strings numbers;
    for (boost::sregex_iterator match(text.begin(), text.end(), token), end; match != end; ++match) {
        const std::string word = match->str();
        if (is_digit(word.front())) numbers.push_back(word);
        if (const int month = month_number(word)) months.push_back(month);
    }
    if (months.size() != 1 || numbers.size() != 2) return {};
    if (numbers[0].size() == 4) std::swap(numbers[0], numbers[1]);
    return {.year = whole_number(numbers[1]), .month = months.front(), .day = whole_number(numbers[0])};
}

WrittenDate split_date(const std::string& text, std::string_view original) {
    static const boost::regex numeric(R"((\d{1,4})([-./])(\d{1,2})\2(\d{1,4})[ ,t]*)");
    boost::smatch match;
    if (!boost::regex_match(text, match, numeric)) return date_with_named_month(text);
    const int first = whole_number(match[1]);
    const int second = whole_number(match[3]);
    const int third = whole_number(match[4]);
    if (match.length(1) == 4) return {.year = first, .month = second, .day = third};
    if (match.length(4) != 4) refuse_time(original, "needs a year of four digits");
    if (match[2] == "." || first > 12 || first == second) return {.year = third, .month = second, .day = first};
    if (second <= 12) refuse_time(original, "may have the day or the month first");
    return {.year = third, .month = first, .day = second};
}

std::chrono::minutes time_of_day(const boost::smatch& clock, std::string_view original) {
    int hour = whole_number(clock[1]);
    const int minute = whole_number(clock[2]);
    const bool has_half_day = clock[3].matched;
    if (minute > 59 || hour > (has_half_day ? 12 : 23)) refuse_time(original, "has no valid time of day");
    if (has_half_day) hour = hour % 12 + (clock[3] == "p" ? 12 : 0);
    return std::chrono::minutes(60 * hour + minute);
}

LocalTime read_local_time(std::string_view original, std::optional<std::chrono::minutes> time) {
    if (original.size() > max_time_text_size) refuse_time(original, "is not a date and a time");
    // Some systems put a narrow no-break space before "PM".
    std::string text = fold_case_and_accents(replace_all(trimmed(original), "\u202F", " "));
    static const boost::regex clock(R"((\d{1,2}):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\.?|uhr)?(.*))");
    if (boost::smatch match; boost::regex_search(text, match, clock)) {
        if (match.length(4) > 0) refuse_time(original, "has a time zone or other text after the time of day");
        time = time_of_day(match, original);
        text = match.prefix().str();
    }
    const auto [year, month, day] = split_date(text, original);
    const auto date = std::chrono::year(year) / month / day;
    if (year < 1970 || year > 2999 || day > 31 || !date.ok()) refuse_time(original, "is not a date and a time");
    if (!time) refuse_time(original, "has no time of day");
    return std::chrono::local_days(date) + *time;
}

}  // namespace

LocalTime parse_local_time(std::string_view text) {
    return read_local_time(text, std::nullopt);
}

LocalTime parse_deadline(std::string_view text) {
    return read_local_time(text, std::chrono::days(1) - std::chrono::minutes(1));
}

LocalTime to_local_time(std::time_t moment) {
    std::tm local{};
    ::localtime_r(&moment, &local);
    return LocalTime(std::chrono::floor<std::chrono::minutes>(std::chrono::seconds(moment + local.tm_gmtoff)));
}

bool mentions_time(const std::string& text) {
    static const boost::regex time(R"(\d{4}.{1,20}\d:\d\d)");
    return boost::regex_search(text, time);
}

std::string format_local_time(LocalTime time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const auto minutes = (time - day).count();
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()), minutes / 60, minutes % 60);
}

}  // namespace xorjudge::classroom
