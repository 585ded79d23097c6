#include "report/csv.hpp"

#include "problem/default_checker.hpp"

namespace xorjudge::report {

std::string csv_line(const Strings& fields) {
    Strings texts;
    for (const std::string& field : fields) texts.push_back(without_formula(printable_line(field)));
    return csv_record(texts, ',');
}

std::string csv_record(const Strings& fields, char separator) {
    const std::string special = std::string(",;\"\t\n\r") + separator;
    Strings quoted;
    for (const std::string& field : fields) {
        const bool is_plain = field.find_first_of(special) == std::string::npos;
        quoted.push_back(is_plain ? field : '"' + replace_all(field, "\"", "\"\"") + '"');
    }
    return join(quoted, {&separator, 1}) + "\r\n";
}

std::string without_formula(const std::string& field) {
    const std::string_view start = trimmed(field).substr(0, 1);
    return start.find_first_of("=+-@") == 0 && !parse_float(field) ? "'" + field : field;
}

}  // namespace xorjudge::report
