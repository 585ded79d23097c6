// A valid input has one spelling, so whatever the validator library accepts is the same when printed again.
#include "generators/validator.hpp"

#include <sys/mman.h>

#include "generators/tokens.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace xorjudge::testing {

void fuzz(const std::string& bytes) {
    using namespace setter;
    static const int file = ::memfd_create("input", 0);
    require_property(::ftruncate(file, 0) == 0 && ::pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
                     "the input is written");
    try {
        ::lseek(file, 0, SEEK_SET);
        Validator in(file);
        const auto count = in.integer<std::size_t>("n", 1, 5);
        std::string printed = concat(count, ' ', in.one_of("kind", {"a", "bc"}), '\n');
        in.newline();
        for (const std::int64_t value : in.integers("a", count, INT64_MIN, INT64_MAX)) printed += concat(value, ' ');
        printed += concat(in.integer<std::uint64_t>("u", 0, UINT64_MAX), ' ');
        printed += in.word("w", 1, 4) + "\n";
        in.newline();
        const double value = in.decimal("x", -10, 10, 0, 3);
        in.finish();
        require_property(bytes.starts_with(printed) && bytes.ends_with('\n'), "only one spelling is accepted");
        require_property(value == std::strtod(bytes.c_str() + printed.size(), nullptr), "a decimal has its value");
    } catch (const Rejection& rejection) {
        require_property(std::string_view(rejection.what()).starts_with("line "), "a rejection has a position");
    }
    try {
        ::lseek(file, 0, SEEK_SET);
        for (TokenReader in(file, "output", Author::team); !in.at_end(); in.integer("k")) {
            const double value = in.real("x", -1e300, 1e300);
            require_property(value >= -1e300 && value <= 1e300, "a real is within its bounds");
        }
    } catch (const Rejection& rejection) {
        require_property(std::string_view(rejection.what()).size() < 500, "a message is short");
    }
}

}  // namespace xorjudge::testing
