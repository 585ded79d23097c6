// n dishes with the same label and p portions each, all of which are needed.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto dishes = arguments.integer("n", 1, {{max_n}});
        const auto ingredients = arguments.integer("m", 1, {{max_m}});
        const auto label = arguments.integer("label", 0, (std::int64_t{1} << ingredients) - 1);
        const auto portions = arguments.integer("p", 1, {{max_portions}});

        out.line(dishes, ingredients, dishes * portions);
        for (std::int64_t dish = 0; dish < dishes; ++dish) out.line(label, portions);
    });
}
