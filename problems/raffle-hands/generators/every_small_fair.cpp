// Every fair with up to n tickets, up to m guests and a limit of up to c. Most of them have no way at all.
#include <array>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        // These bounds give 1000 fairs.
        const auto most_tickets = arguments.integer("n", 1, 10);
        const auto most_guests = arguments.integer("m", 1, 5);
        const auto highest_limit = arguments.integer("c", 1, 5);

        std::vector<std::array<std::int64_t, 4>> fairs;
        for (std::int64_t tickets = 1; tickets <= most_tickets; ++tickets) {
            for (std::int64_t guests = 1; guests <= most_guests; ++guests) {
                for (std::int64_t limit = 1; limit <= highest_limit; ++limit) {
                    for (std::int64_t full = 0; full <= guests; ++full) fairs.push_back({tickets, guests, limit, full});
                }
            }
        }
        out.line(fairs.size());
        for (const auto& fair : fairs) out.line(fair);
    });
}
