// A Checktestdata script, a line of five dashes, and an input. Whatever they are, a failure is short and has its line,
// and the script means the same when it is saved on Windows.
#include "base/text.hpp"
#include "checktestdata/errors.hpp"
#include "checktestdata/interpreter.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace xorjudge::testing {
namespace {

std::string outcome_of(std::string_view script, std::string_view input, checktestdata::Whitespace whitespace) {
    using namespace checktestdata;
    constexpr Limits limits{.max_digits = 300, .max_pattern_size = 300, .max_steps = 500};
    try {
        validate(parse_script(script, limits), input, whitespace);
        return "valid";
    } catch (const Failure& failure) {
        const std::string message = failure.what();
        require_property(failure.line >= 1 && failure.line <= std::ssize(script) + 1, "a failure has its line");
        require_property(message.size() < 4000 && printable_line(message) == message, "a message is one short line");
        return std::to_string(failure.line) + message;
    }
}

}  // namespace

void fuzz(const std::string& bytes) {
    using enum checktestdata::Whitespace;
    constexpr std::string_view separator = "\n-----\n";
    const std::string script = bytes.substr(0, bytes.find(separator));
    const std::string input = bytes.substr(std::min(script.size() + separator.size(), bytes.size()));
    outcome_of(script, input, lenient);
    if (has_substring(script, "\r")) return;
    const std::string plain = "# a script\n" + script;
    const std::string from_windows = std::string(byte_order_mark) + replace_all(plain, "\n", "\r\n");
    require_property(outcome_of(plain, input, exact) == outcome_of(from_windows, input, exact),
                     "CR LF changes nothing");
}

}  // namespace xorjudge::testing
