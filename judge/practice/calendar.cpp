#include "practice/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "base/text.hpp"

namespace xorjudge::practice {

std::chrono::sys_days local_today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string calendar_text(const std::map<std::string, std::int64_t>& attempts_by_date, std::chrono::sys_days today,
                          const report::Style& style) {
    namespace chrono = std::chrono;
    const Strings months = split_words("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
    const auto weeks = static_cast<int>(std::min<std::size_t>(26, (std::max<std::size_t>(style.width, 30) - 10) / 2));
    const chrono::sys_days first = today - (chrono::weekday(today) - chrono::Monday) - chrono::weeks(weeks - 1);

    std::string heading(6, ' ');
    Strings rows{"  Mon", "     ", "  Wed", "     ", "  Fri", "     ", "  Sun"};
    for (chrono::sys_days day = first; day <= today; day += chrono::days(1)) {
        const chrono::year_month_day date(day);
        const auto index = static_cast<std::size_t>((day - first).count());
        if (index % 7 == 0 && static_cast<unsigned>(date.day()) <= 7) {
            heading.resize(6 + index / 7 * 2, ' ');
            heading += months.at(static_cast<unsigned>(date.month()) - 1);
        }
        const auto found =
            attempts_by_date.find(fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                                              static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day())));
        const std::int64_t count = found == attempts_by_date.end() ? 0 : found->second;
        rows.at(index % 7) += " " + (count == 0 ? style.paint(report::Colour::dim, "·")
                                                : style.paint(report::Colour::green, count < 5    ? "░"
                                                                                     : count < 20 ? "▒"
                                                                                                  : "█"));
    }
    return heading + "\n" + join(rows, "\n") + "\n" +
           style.paint(report::Colour::dim, "      ░ 1 to 4 attempts   ▒ 5 to 19   █ 20 or more") + "\n";
}

}  // namespace xorjudge::practice
