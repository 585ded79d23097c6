// Wrong: has the five levels of a 32-bit adder, so it fails only on carry chains of more than 32 bits.
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    constexpr int sum = 0;
    constexpr int second = 1;
    constexpr int generates = 2;
    constexpr int longer_propagates = 3;
    constexpr int moved = 4;

    emit("AND", generates, sum, second);
    emit("XOR", sum, sum, second);
    int propagates = sum;
    for (int span = 1; span <= 16; span *= 2) {
        emit("SHL", moved, generates, span);
        emit("AND", moved, moved, propagates);
        emit("OR", generates, generates, moved);
        if (span == 16) break;
        emit("SHL", moved, propagates, span);
        emit("AND", longer_propagates, propagates, moved);
        propagates = longer_propagates;
    }
    emit("SHL", generates, generates, 1);
    emit("XOR", sum, sum, generates);
}
