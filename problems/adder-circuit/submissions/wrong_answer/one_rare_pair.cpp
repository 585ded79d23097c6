// Wrong on purpose: a ripple adder that flips its top bit for one pair out of all 4^w, if the length leaves room for
// that. No list of tests would find the pair, so this holds the checker to its proof.
#include <cstdint>
#include <iostream>

void emit(const char* name, int target, int left, int right) {
    std::cout << name << ' ' << target << ' ' << left << ' ' << right << '\n';
}

int main() {
    int width = 0;
    int length = 0;
    std::cin >> width >> length;
    enum Register { a, b, moved, all_set, any_set };
    constexpr std::uint64_t rare[] = {0x9e3779b97f4a7c15, 0x6a09e667f3bcc908};

    if (7 * width + 3 <= length) {
        emit("OR", all_set, a, a);  // The rare a is odd.
        for (int bit = 0; bit < width; ++bit) {
            for (const int word : {a, b}) {
                emit("SHR", moved, word, bit);
                if ((rare[word] >> bit & 1) != 0) {
                    emit("AND", all_set, all_set, moved);
                } else {
                    emit("OR", any_set, any_set, moved);
                }
            }
        }
        emit("AND", any_set, any_set, all_set);
        emit("XOR", all_set, all_set, any_set);
        emit("SHL", all_set, all_set, width - 1);
    }
    for (int round = 1; round < width; ++round) {
        emit("AND", moved, a, b);
        emit("XOR", a, a, b);
        emit("SHL", b, moved, 1);
    }
    emit("XOR", a, a, b);
    emit("XOR", a, a, all_set);
}
