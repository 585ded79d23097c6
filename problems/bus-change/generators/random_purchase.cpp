// Up to n tickets, with a fare of at most `fare` and a note of at most `note`, all uniform.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto most_tickets = arguments.integer("n", 1, {{max_n}});
        const auto highest_fare = arguments.integer("fare", 1, {{max_fare}});
        const auto highest_note = arguments.integer("note", 1, {{max_note}});

        const auto tickets = random.integer(1, most_tickets);
        const auto fare = random.integer(1, highest_fare);
        const auto note = random.integer(1, highest_note);
        out.line(tickets, fare, note);
    });
}
