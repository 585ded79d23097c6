// Wrong: keeps the sum of three remainders in a signed 32-bit integer.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int count = 0;
    std::string steps;
    std::cin >> count >> steps;
    steps.insert(0, "...");
    std::vector<std::int32_t> ways = {0, 0, 1};
    for (int step = 3; step < count + 3; ++step) {
        std::int32_t sum = 0;
        for (int from = step - 3; from < step; ++from) {
            if (steps[from] == '.' || steps[step] == '.') sum += ways[from];
        }
        ways.push_back(sum % {{modulus}});
    }
    std::cout << ways.back() << '\n';
}
