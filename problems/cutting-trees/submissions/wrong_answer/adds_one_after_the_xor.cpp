// Wrong: adds one for the fork as a whole, and not for each branch that leaves it.
#include <iostream>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::vector<std::size_t>> neighbours(count + 1);
    for (std::size_t one = 0, other = 0; std::cin >> one >> other;) {
        neighbours[one].push_back(other);
        neighbours[other].push_back(one);
    }
    std::vector<std::size_t> order{1};
    for (std::size_t place = 0; place < order.size(); ++place) {
        const std::size_t joint = order[place];
        for (const std::size_t child : neighbours[joint]) {
            std::erase(neighbours[child], joint);
            order.push_back(child);
        }
    }
    std::vector<std::size_t> numbers(count + 1);
    for (auto joint = order.rbegin(); joint != order.rend(); ++joint) {
        for (const std::size_t child : neighbours[*joint]) numbers[*joint] ^= numbers[child];
        if (!neighbours[*joint].empty()) ++numbers[*joint];
    }
    std::cout << numbers[1] << '\n';
}
