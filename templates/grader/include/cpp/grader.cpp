// Linked with each submission in C++. Contestants cannot read this file, but they can read solution.h.
#include <cstdio>

#include "solution.h"

int main() {
    long long x = 0;
    if (std::scanf("%lld", &x) != 1) return 1;
    std::printf("%lld\n", xor_up_to(x));
}
