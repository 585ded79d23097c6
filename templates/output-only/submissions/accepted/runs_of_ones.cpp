// One block for each run of ones. A block has only two ends, so fewer cannot make the ends of all the runs.
// A jury solution may be a program, which the judge runs on each input.
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::int64_t left = 0;
    std::cin >> left;
    std::vector<std::int64_t> blocks;
    while (left > 0) {
        blocks.push_back(left & ~(left + (left & -left)));
        left ^= blocks.back();
    }
    std::cout << blocks.size() << '\n';
    for (const std::int64_t block : blocks) std::cout << block << '\n';
}
