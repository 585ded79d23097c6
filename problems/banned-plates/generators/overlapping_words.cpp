// m words that share `total` letters, all cut from one repetitive text. They overlap and contain each other, so the
// suffix links are long. A periodic text also gives words that go round a short plate several times.
#include "generators/generator.hpp"
#include "generators/strings.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto places = arguments.integer("n", 1, {{max_n}});
        const auto letters = arguments.integer<std::size_t>("k", 2, {{max_k}});
        const auto count = arguments.integer<std::size_t>("m", 1, {{max_total}});
        const auto total = arguments.integer<std::size_t>("total", count, {{max_total}});
        const auto shape = arguments.one_of("text", {"periodic", "fibonacci", "thue-morse"});

        std::string text = periodic_string(2 * total, "aab");
        if (shape == "fibonacci") text = fibonacci_string(2 * total);
        if (shape == "thue-morse") text = thue_morse_string(2 * total);
        out.line(places, letters, count);
        for (const std::size_t length : random_partition<std::size_t>(random, total, count)) {
            out.line(text.substr(random.index(total), length));
        }
    });
}
