// A part of up to `width` posts that ends at the square of the largest prime up to `root`. Only the last prime of the
// sieve crosses out that post.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

bool is_prime(std::int64_t number) {
    for (std::int64_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return true;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        constexpr std::int64_t largest_root = 3'162'277;
        static_assert(largest_root * largest_root <= {{max_post}});
        auto root = arguments.integer("root", 2, largest_root);
        const auto width = arguments.integer("width", 1, {{max_width}});
        const auto wells = arguments.integer("k", 0, {{max_k}});

        while (!is_prime(root)) --root;
        out.line(std::max<std::int64_t>(root * root - width + 1, 1), root * root, wells);
    });
}
