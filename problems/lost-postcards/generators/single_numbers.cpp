// The report of n zeros, and for each place the report that has `value` there and zeros elsewhere. If a code treats two
// places alike, the bundles of two of these reports differ only in those places, and the checker notices that.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto bits = arguments.integer("b", 1, {{max_b}});
        const int largest = (1 << bits) - 1;
        const auto length = arguments.integer<std::size_t>("n", 1, static_cast<std::size_t>(largest));
        const auto value = arguments.integer<int>("value", 1, largest);
        out.line("send", length + 1, length, bits);
        std::vector<int> report(length);
        out.line(report);
        for (int& number : report) {
            number = value;
            out.line(report);
            number = 0;
        }
    });
}
