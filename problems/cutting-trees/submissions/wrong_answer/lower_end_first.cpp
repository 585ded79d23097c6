// Wrong: supposes that each branch is listed with the joint nearer the root first.
#include <iostream>
#include <vector>

std::size_t grundy(const std::vector<std::vector<std::size_t>>& children, std::size_t joint) {
    std::size_t number = 0;
    for (const std::size_t child : children[joint]) number ^= grundy(children, child) + 1;
    return number;
}

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::vector<std::size_t>> children(count + 1);
    for (std::size_t lower = 0, upper = 0; std::cin >> lower >> upper;) children[lower].push_back(upper);
    std::cout << grundy(children, 1) << '\n';
}
