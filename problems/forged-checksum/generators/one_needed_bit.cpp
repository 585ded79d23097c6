// Files in which about half of the bits are marked, but all their effects have an even number of ones within a secret
// mask. The target needs an odd number. One more bit, `at` percent into the file, has that: it is marked or not.
#include <bit>
#include <string>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

void write_file(Writer& out, Random& random, std::size_t length, int width, std::size_t needed, bool is_marked) {
    const std::uint64_t top = std::uint64_t{1} << width;
    const std::uint64_t key = (top + random.draw(top - 1)) | 1;  // An odd key never makes an effect 0.
    std::vector<std::uint64_t> effects(length, 1);
    for (std::size_t place = length - 1; place > 0; --place) {
        const std::uint64_t doubled = 2 * effects[place];
        effects[place - 1] = doubled >= top ? doubled ^ key : doubled;
    }
    std::uint64_t mask = random.draw(top - 1);
    const auto is_odd = [&](std::uint64_t value) { return std::popcount(value & mask) % 2 == 1; };
    if (!is_odd(effects[needed])) mask ^= std::bit_floor(effects[needed]);

    const std::string bits = random_string(random, length, "01");
    // The target comes from flipping the needed bit and an odd number of the others, so the flips are an even number.
    std::uint64_t target = effects[needed];
    std::uint64_t last_marked = 0;
    std::size_t flips = 1;
    std::string marks;
    for (std::size_t place = 0; place < length; ++place) {
        if (bits[place] == '1') target ^= effects[place];
        marks += is_odd(effects[place]) ? 'N' : 'Y';
        if (marks.back() == 'N') continue;
        last_marked = effects[place];
        if (random.chance(1, 2)) {
            target ^= effects[place];
            ++flips;
        }
    }
    if (flips % 2 == 1) target ^= last_marked;
    if (is_marked) marks[needed] = 'Y';
    out.line(length, width, key, target);
    out.line(bits);
    out.line(marks);
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto files = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto length = arguments.integer<std::size_t>("n", 1, {{max_total}} / files);
        const auto width = arguments.integer<int>("w", 1, {{max_w}});
        const auto needed = (length - 1) * arguments.integer<std::size_t>("at", 0, 100) / 100;
        const bool is_marked = arguments.one_of("marked", {"yes", "no"}) == "yes";
        out.line(files);
        for (std::size_t file = 0; file < files; ++file) write_file(out, random, length, width, needed, is_marked);
    });
}
