// This checker runs after each pass. It keeps x between passes in the feedback folder, which a submission cannot see.
#include <fcntl.h>

#include <cstdint>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

constexpr std::int64_t all_bits = (std::int64_t{1} << 61) - 1;

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const std::string notes = checker.feedback.path("x.txt");
        if (const auto value = checker.input.integer("x"); value != 0) {
            const auto message = checker.output.integer("m", 0, all_bits);
            write_file(notes, concat(value, '\n'), O_TRUNC);
            checker.feedback.next_pass().line(0, value % 3 == 0 ? message ^ all_bits : message);
            return;
        }
        const File file(notes.c_str(), O_RDONLY);
        const auto sent = TokenReader(file.descriptor(), "x.txt", Author::jury).integer("x");
        checker.output.require(checker.output.integer("x") == sent, "x is ", sent);
    });
}
