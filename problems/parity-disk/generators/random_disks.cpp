// n disks of m bytes, written with random `digits`. The first disk, the parity disk or any of them is lost.
// Whatever the others hold, exactly one lost disk fits them.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto disks = arguments.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        const auto bytes = arguments.integer<std::size_t>("m", 1, {{max_m}});
        const std::string_view digits = arguments.has("digits") ? arguments.text("digits") : "0123456789abcdef";
        const auto which = arguments.one_of("lost", {"any", "first", "parity"});

        const std::size_t lost = which == "first" ? 0 : which == "parity" ? disks - 1 : random.index(disks);
        out.line(disks, bytes);
        for (std::size_t disk = 0; disk < disks; ++disk) {
            out.line(disk == lost ? "?" : random_string(random, 2 * bytes, digits));
        }
    });
}
