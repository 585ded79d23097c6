// Wrong: keeps the XOR in 32 bits, so a position that is unbalanced only in higher bits looks lost.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        int sum = 0;
        for (std::size_t read = 0; read < count; ++read) {
            long long pile = 0;
            std::cin >> pile;
            sum ^= pile;
        }
        std::cout << (sum != 0 ? "First\n" : "Second\n");
    }
}
