// Every range within the `size` integers that start at `min`.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

constexpr std::int64_t range_count(std::int64_t size) {
    return size * (size + 1) / 2;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        std::int64_t largest_size = 1;
        while (range_count(largest_size + 1) <= {{max_t}}) ++largest_size;
        const auto size = arguments.integer("size", 1, largest_size);
        const auto low = arguments.integer("min", 0, {{max_value}} - (size - 1));

        out.line(range_count(size));
        for (std::int64_t first = low; first < low + size; ++first) {
            for (std::int64_t last = first; last < low + size; ++last) out.line(first, last);
        }
    });
}
