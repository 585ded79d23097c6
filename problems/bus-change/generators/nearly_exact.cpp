// One ticket whose fare is `change` crowns below a multiple of the note, so that the change is exactly that.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto note = arguments.integer("note", 1, {{max_note}});
        const auto change = arguments.integer("change", 0, note - 1);

        const auto notes = random.integer(1, {{max_fare}} / note);
        out.line(1, notes * note - change, note);
    });
}
