// n socks in groups of different patterns whose hashes XOR to 0, so that a weak hash takes each group for a good range.
// `hash=affine` beats every hash made of shifts, XORs and a salt; `product` and `splitmix` beat those two functions.
#include <array>
#include <bitset>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr std::size_t hash_bits = 64;
constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

std::uint64_t hash_of(std::string_view name, std::uint64_t pattern) {
    // The extra bit makes each group's size even, so that a salt cancels too.
    if (name == "affine") return 2 * pattern + 1;
    if (name == "product") return pattern * golden;
    std::uint64_t word = pattern + golden;
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    return word ^ (word >> 31);
}

// Gaussian elimination. There is one pattern more than a hash has bits, so some of them must cancel.
std::vector<std::uint64_t> cancelling_group(Random& random, std::string_view name) {
    struct Row {
        std::uint64_t hash = 0;
        std::bitset<hash_bits + 1> members;
    };
    const auto patterns = distinct_values<std::uint64_t>(random, hash_bits + 1, 1, {{max_value}});
    std::array<Row, hash_bits> basis{};
    std::vector<std::uint64_t> group;
    for (std::size_t next = 0; group.empty(); ++next) {
        Row row{hash_of(name, patterns[next]), {}};
        row.members.set(next);
        while (row.hash != 0) {
            Row& pivot = basis[static_cast<std::size_t>(std::countr_zero(row.hash))];
            if (pivot.hash == 0) pivot = row;
            row.hash ^= pivot.hash;
            row.members ^= pivot.members;
        }
        // A row that joined the basis has just cancelled itself, and has no members left.
        for (std::size_t place = 0; place <= next; ++place) {
            if (row.members[place]) group.push_back(patterns[place]);
        }
    }
    return group;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto name = arguments.one_of("hash", {"affine", "product", "splitmix"});

        std::vector<std::uint64_t> socks;
        while (socks.size() < count) {
            const auto group = cancelling_group(random, name);
            socks.insert(socks.end(), group.begin(), group.end());
            // Some groups come twice, so that the answer is not simply 0.
            if (random.chance(1, 2)) socks.insert(socks.end(), group.begin(), group.end());
        }
        socks.resize(count);
        out.line(count);
        out.line(socks);
    });
}
