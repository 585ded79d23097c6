// Wrong: counts only 31 places, so a negative answer loses its sign bit.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    int ones[31] = {};
    for (int read = 0; read < count; ++read) {
        int value = 0;
        std::cin >> value;
        for (int place = 0; place < 31; ++place) ones[place] += (value >> place) & 1;
    }
    int lonely = 0;
    for (int place = 0; place < 31; ++place) lonely |= (ones[place] % 3) << place;
    std::cout << lonely << '\n';
}
