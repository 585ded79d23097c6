// Wrong: ripples for one round too few, so it fails only when a carry runs from the lowest bit to the highest.
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    int width = 0;
    std::cin >> width;
    for (int round = 1; round < width - 1; ++round) {
        emit("AND", 2, 0, 1);
        emit("XOR", 0, 0, 1);
        emit("SHL", 1, 2, 1);
    }
    emit("XOR", 0, 0, 1);
}
