// The ways to reach a step are the ways to reach the three places below it, except where both ends of the move creak.
// O(n).
#include <iostream>
#include <string>
#include <vector>

#include "solutions/modular.hpp"

using Residue = xorjudge::Modular<{{modulus}}>;

int main() {
    std::size_t count = 0;
    std::string steps;
    std::cin >> count >> steps;
    const std::string places = '.' + steps;
    std::vector<Residue> ways(count + 1);
    ways[0] = 1;
    for (std::size_t place = 1; place <= count; ++place) {
        for (std::size_t rise = 1; rise <= 3 && rise <= place; ++rise) {
            if (places[place] == '.' || places[place - rise] == '.') ways[place] += ways[place - rise];
        }
    }
    std::cout << ways[count].value() << '\n';
}
