// n visitors and q events, of which about `leaves` percent send a random visitor away. The numbers have `bits` bits.
// They are uniform, or only all zeros and all ones, or their trie has a named shape.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto visitors = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto events = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto bits = arguments.integer<int>("bits", 0, {{bits}});
        const auto leave_percent = arguments.integer<std::uint64_t>("leaves", 0, 100);
        const auto shape = arguments.text("shape");

        const auto badges = shape == "uniform" || shape == "extreme"
                                ? uniform_words(random, visitors + events, bits, shape == "extreme" ? 100 : 0)
                                : trie_values(random, visitors + events, bits, trie_shape(shape));
        std::vector<std::uint64_t> hall(badges.begin(), badges.begin() + visitors);
        out.line(visitors, events);
        out.line(hall);
        for (std::size_t event = 0; event < events; ++event) {
            if (!hall.empty() && random.chance(leave_percent, 100)) {
                std::swap(hall[random.index(hall.size())], hall.back());
                out.line(2, hall.back());
                hall.pop_back();
            } else {
                hall.push_back(badges[visitors + event]);
                out.line(1, hall.back());
            }
        }
    });
}
