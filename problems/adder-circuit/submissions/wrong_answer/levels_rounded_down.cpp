// Wrong: rounds the number of levels down, which loses long carries unless the width is a power of two or one more.
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    int width = 0;
    std::cin >> width;
    constexpr int sum = 0;
    constexpr int second = 1;
    constexpr int generates = 2;
    constexpr int longer_propagates = 3;
    constexpr int moved = 4;

    emit("AND", generates, sum, second);
    emit("XOR", sum, sum, second);
    int propagates = sum;
    for (int span = 1; 2 * span <= width; span *= 2) {
        emit("SHL", moved, generates, span);
        emit("AND", moved, moved, propagates);
        emit("OR", generates, generates, moved);
        if (4 * span > width) break;
        emit("SHL", moved, propagates, span);
        emit("AND", longer_propagates, propagates, moved);
        propagates = longer_propagates;
    }
    emit("SHL", generates, generates, 1);
    emit("XOR", sum, sum, generates);
}
