// Wrong: sees that the sums overflow 64 bits and keeps them in a double, which rounds away the low digits.
#include <iomanip>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    double difference = 0;
    for (int read = 0; read < 2 * count - 1; ++read) {
        long long id = 0;
        std::cin >> id;
        difference += static_cast<double>(read < count ? id : -id);
    }
    std::cout << std::fixed << std::setprecision(0) << difference << '\n';
}
