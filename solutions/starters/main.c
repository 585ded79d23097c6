#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    // Read with scanf, and print with printf.
    return 0;
}
