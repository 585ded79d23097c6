// Four integers in a row, from a multiple of four, have the XOR 0. So only the last few count. O(1).
#include "solution.h"

long long xor_up_to(long long x) {
    long long result = 0;
    for (long long value = x - x % 4; value <= x; ++value) result ^= value;
    return result;
}
