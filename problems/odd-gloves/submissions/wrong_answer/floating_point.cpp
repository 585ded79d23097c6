// Wrong: the limit is a double, which may fall just below a size that fits exactly.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    double percent = 0;
    std::cin >> count >> percent;
    std::vector<double> sizes(count);
    for (double& size : sizes) std::cin >> size;
    std::sort(sizes.begin(), sizes.end());

    int pairs = 0;
    std::size_t glove = 0;
    while (glove + 1 < count) {
        const bool fits = sizes[glove + 1] <= sizes[glove] * (1 + percent / 100);
        if (fits) ++pairs;
        glove += fits ? 2 : 1;
    }
    std::cout << pairs << '\n';
}
