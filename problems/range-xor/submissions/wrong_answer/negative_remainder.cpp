// Wrong: for l = 0 it asks for the prefix up to -1, whose remainder is -1 and not 3.
#include <iostream>

long long xor_up_to(long long last) {
    if (last % 4 == 1) return 1;
    if (last % 4 == 2) return last + 1;
    if (last % 4 == 3) return 0;
    return last;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int rolls = 0;
    std::cin >> rolls;
    for (int roll = 0; roll < rolls; ++roll) {
        long long first = 0;
        long long last = 0;
        std::cin >> first >> last;
        std::cout << (xor_up_to(last) ^ xor_up_to(first - 1)) << '\n';
    }
}
