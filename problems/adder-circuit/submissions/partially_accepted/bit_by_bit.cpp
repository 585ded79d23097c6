// Adds as on paper: cuts out one bit of each word, and passes them through a full adder. 11w + 1 instructions.
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    int width = 0;
    std::cin >> width;
    enum Register { a, b, a_bit, b_bit, differ, both, carry, digit, sum };

    for (int bit = 0; bit < width; ++bit) {
        emit("SHL", a_bit, a, width - 1 - bit);
        emit("SHR", a_bit, a_bit, width - 1);
        emit("SHL", b_bit, b, width - 1 - bit);
        emit("SHR", b_bit, b_bit, width - 1);
        emit("XOR", differ, a_bit, b_bit);
        emit("AND", both, a_bit, b_bit);
        emit("XOR", digit, differ, carry);
        emit("AND", carry, carry, differ);
        emit("OR", carry, carry, both);
        emit("SHL", digit, digit, bit);
        emit("OR", sum, sum, digit);
    }
    emit("OR", a, sum, sum);
}
