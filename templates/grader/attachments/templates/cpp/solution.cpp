#include "solution.h"

long long xor_up_to(long long x) {
    return x;
}
