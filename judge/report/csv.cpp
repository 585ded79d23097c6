#include "report/csv.hpp"

#include "problem/default_checker.hpp"

namespace xorjudge::report {

std::string csv_line(const Strings& fields) {
    Strings quoted;
    for (const std::string& field : fields) {
        std::string text = printable_line(field);
        const std::string_view start = trimmed(text).substr(0, 1);
        if (start.find_first_of("=+-@") == 0 && !parse_float(text)) text.insert(0, "'");
        quoted.push_back(text.find_first_of(",;\"") == std::string::npos ? text
                                                                         : '"' + replace_all(text, "\"", "\"\"") + '"');
    }
    return join(quoted, ",") + "\r\n";
}

}  // namespace xorjudge::report
