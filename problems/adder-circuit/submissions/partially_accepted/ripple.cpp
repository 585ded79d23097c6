// Repeats (a, b) = (a ^ b, (a & b) << 1) until no carry can be left. 3w - 2 instructions.
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    int width = 0;
    std::cin >> width;
    for (int round = 1; round < width; ++round) {
        emit("AND", 2, 0, 1);
        emit("XOR", 0, 0, 1);
        emit("SHL", 1, 2, 1);
    }
    emit("XOR", 0, 0, 1);
}
