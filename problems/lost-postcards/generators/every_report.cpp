// Each report of n numbers of b bits, as many times in a row as there are losses, so that each meets every loss.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        // Larger values would need more reports than a case may have.
        const auto bits = arguments.integer<int>("b", 1, 6);
        const auto length = arguments.integer<int>("n", 1, bits == 2 ? 2 : 1);
        const int losses = 1 + (length + 2) * (length + 3) / 2;
        const int lines = losses << (length * bits);
        out.line("send", lines, length, bits);
        for (int line = 0; line < lines; ++line) {
            std::vector<int> report;
            for (int place = 0; place < length; ++place)
                report.push_back((line / losses >> (place * bits)) % (1 << bits));
            out.line(report);
        }
    });
}
