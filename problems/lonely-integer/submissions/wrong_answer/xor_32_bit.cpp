// Wrong: reads 64-bit values, but combines them in 32 bits.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    unsigned unpaired = 0;
    for (int read = 0; read < count; ++read) {
        long long value = 0;
        std::cin >> value;
        unpaired ^= value;
    }
    std::cout << unpaired << '\n';
}
