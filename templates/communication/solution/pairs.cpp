// Each bit is the XOR of a pair, which inverting does not change. That takes 60 bits, and earns half of the points.
#include "message.h"

std::string encode(int x) {
    std::string bits;
    for (int i = 29; i >= 0; --i) bits += (x >> i & 1) == 1 ? "01" : "00";
    return bits;
}

int decode(const std::string& bits) {
    int x = 0;
    for (std::size_t i = 0; i < bits.size(); i += 2) x = 2 * x + (bits[i] ^ bits[i + 1]);
    return x;
}
