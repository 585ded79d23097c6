// n values of `bits` bits, whose prefix XORs come from a pool of `pool` values and their partners under k.
// Wide values that are merely random have almost no stretch with a given XOR.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::uint64_t highest = {{max_value}};
        constexpr auto most_bits = static_cast<int>(std::bit_width(highest));
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto pool_size = arguments.integer<std::size_t>("pool", 1, {{max_n}});
        const auto high = (std::int64_t{1} << arguments.integer_or<int>("bits", 0, most_bits, most_bits)) - 1;
        const auto target = arguments.has("k") ? arguments.integer("k", 0, {{max_value}}) : random.integer(0, high);

        auto pool = random_array(random, pool_size - 1, 0, high);
        pool.push_back(0);
        std::vector<std::int64_t> values;
        for (std::int64_t previous = 0; values.size() < count;) {
            std::int64_t prefix = random.pick(pool);
            if (random.chance(1, 2)) prefix ^= target;
            values.push_back(previous ^ prefix);
            previous = prefix;
        }
        out.line(count, target);
        out.line(values);
    });
}
