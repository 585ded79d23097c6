#include "message.h"

std::string encode(int x) {
    return x % 2 == 0 ? "0" : "1";
}

int decode(const std::string& bits) {
    return bits == "1" ? 1 : 0;
}
