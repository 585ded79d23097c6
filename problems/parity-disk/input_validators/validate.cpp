#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto disks = in.integer("n", {{min_n}}, {{max_n}});
        const auto bytes = in.integer<std::size_t>("m", 1, {{max_m}});
        in.newline();
        int lost = 0;
        for (std::int64_t read = 0; read < disks; ++read) {
            const std::string disk = in.word("a disk", 1, 2 * bytes, "0123456789abcdef?");
            if (disk == "?") {
                ++lost;
            } else {
                in.require(disk.find('?') == std::string::npos, "a ? must stand alone");
                in.require(disk.size() == 2 * bytes, "a disk must have ", 2 * bytes, " digits");
            }
            in.newline();
        }
        in.require(lost == 1, lost, " disks are lost, but exactly one must be");
    });
}
