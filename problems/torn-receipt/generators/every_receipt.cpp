// Every receipt whose total and check number are at most `max`.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto largest = arguments.integer("max", 1, 70);

        out.line(largest * (largest + 1));
        for (std::int64_t total = 1; total <= largest; ++total) {
            for (std::int64_t check = 0; check <= largest; ++check) out.line(total, check);
        }
    });
}
