// Moves carries one bit at a time across runs of 8 bits, and then 8 bits at a time. 60 instructions for any width.
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    enum Register { sum, second, generates, run_propagates, moved };
    constexpr int run = 8;
    const auto extend_carries = [](int propagates, int distance) {
        emit("SHL", moved, generates, distance);
        emit("AND", moved, moved, propagates);
        emit("OR", generates, generates, moved);
    };

    emit("AND", generates, sum, second);
    emit("XOR", sum, sum, second);
    for (int step = 1; step < run; ++step) {
        extend_carries(sum, 1);
        emit("SHL", moved, sum, step);
        emit("AND", run_propagates, step == 1 ? sum : run_propagates, moved);
    }
    for (int step = 1; step < run; ++step) extend_carries(run_propagates, run);
    emit("SHL", generates, generates, 1);
    emit("XOR", sum, sum, generates);
}
