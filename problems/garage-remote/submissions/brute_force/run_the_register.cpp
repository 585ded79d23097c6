// Solves the linear equations for the secret bits, and runs the register step by step. It gives up when that would take
// long.
#include <cstdint>
#include <iostream>
#include <string>

#include "solutions/gf2_elimination.hpp"

int main() {
    std::size_t cells = 0;
    std::size_t width = 0;
    std::uint64_t press = 0;
    std::string stream;
    std::cin >> cells >> width >> press >> stream;
    if (cells > 2000 || press * width * cells > 100000000) {
        std::cerr << "too many steps\n";
        return 1;
    }
    xorjudge::Gf2System system(cells);
    for (std::size_t place = cells; place < stream.size(); ++place) {
        xorjudge::Gf2Vector before(cells);
        for (std::size_t tap = 0; tap < cells; ++tap) {
            if (stream[place - 1 - tap] == '1') before.flip(tap);
        }
        system.add(before, stream[place] == '1');
    }
    const xorjudge::Gf2Vector taps = system.solve().value();
    while (stream.size() < press * width) {
        int ones = 0;
        for (std::size_t tap = 0; tap < cells; ++tap) ones += taps[tap] ? stream[stream.size() - 1 - tap] - '0' : 0;
        stream += ones % 2 == 1 ? '1' : '0';
    }
    std::cout << stream.substr((press - 1) * width, width) << '\n';
}
