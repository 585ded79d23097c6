// Wrong, because the two functions run in different processes.
#include "message.h"

int remembered = 0;

std::string encode(int x) {
    remembered = x;
    return "0";
}

int decode(const std::string& /*bits*/) {
    return remembered;
}
