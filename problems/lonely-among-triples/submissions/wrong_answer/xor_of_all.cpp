// Wrong: XOR cancels pairs, so it leaves one copy of every triple.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    int lonely = 0;
    for (int read = 0; read < count; ++read) {
        int value = 0;
        std::cin >> value;
        lonely ^= value;
    }
    std::cout << lonely << '\n';
}
