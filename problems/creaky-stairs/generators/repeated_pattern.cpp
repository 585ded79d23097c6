// n steps that repeat `pattern`.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        out.line(count);
        out.line(periodic_string(count, arguments.text("pattern")));
    });
}
