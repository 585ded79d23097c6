// n disks of m bytes that look random, where the lost one held start, start + step, ... modulo 256.
// A random loss seldom starts with zeros, and is never blank.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

void append_byte(std::string& disk, std::size_t byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    disk += digits[byte / 16];
    disk += digits[byte % 16];
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        const auto bytes = arguments.integer<std::size_t>("m", 1, {{max_m}});
        const auto start = arguments.integer<std::size_t>("start", 0, 255);
        const auto step = arguments.integer<std::size_t>("step", 0, 255);

        std::vector<std::string> disks(count);
        disks[0] = "?";
        for (std::size_t offset = 0; offset < bytes; ++offset) {
            std::size_t balance = (start + offset * step) % 256;
            for (std::size_t disk = 1; disk < count; ++disk) {
                const std::size_t byte = disk + 1 < count ? random.index(256) : balance;
                append_byte(disks[disk], byte);
                balance ^= byte;
            }
        }
        shuffle(random, disks);
        out.line(count, bytes);
        for (const std::string& disk : disks) out.line(disk);
    });
}
