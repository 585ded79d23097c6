// The message is x in 31 bits, of which the first is always 0. So the XOR of each bit with the first undoes the noise.
#include "message.h"

std::string encode(int x) {
    std::string bits;
    for (int i = 30; i >= 0; --i) bits += (x >> i & 1) == 1 ? '1' : '0';
    return bits;
}

int decode(const std::string& bits) {
    int x = 0;
    for (const char bit : bits) x = 2 * x + (bit ^ bits[0]);
    return x;
}
