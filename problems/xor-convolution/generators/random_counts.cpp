// Two arrays of 2^k counts from `min` to `max`.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer("k", 0, {{max_k}});
        const auto low = arguments.integer_or("min", 0, {{modulus}} - 1, 0);
        const auto high = arguments.integer_or("max", low, {{modulus}} - 1, {{modulus}} - 1);

        out.line(bits);
        for (int metal = 0; metal < 2; ++metal) out.line(random_array(random, std::size_t{1} << bits, low, high));
    });
}
