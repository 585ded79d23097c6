#include "generators/arguments.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 4, 4);
        arguments.ensure_all_used();
        std::vector<bool> owned(std::size_t{1} << (subtask == 4 ? {{bits}} : {{small_bits}}));

        in.integer("n", 1, subtask == 1 ? {{tiny}} : subtask == 2 ? {{small_n}} : {{max_n}});
        const auto scoops = in.integer<std::size_t>("m", 1, subtask == 1 ? {{tiny}} : owned.size());
        in.newline();
        for (std::size_t scoop = 0; scoop < scoops; ++scoop) {
            const auto size = in.integer<std::size_t>("a scoop", 0, owned.size() - 1);
            in.require(!owned[size], "two scoops hold ", size, " beans");
            owned[size] = true;
        }
        in.newline();
    });
}
