// Four integers in a row, from a multiple of four, have the XOR 0.
class Solution {
    static long xorUpTo(long x) {
        long result = 0;
        for (long value = x - x % 4; value <= x; ++value) result ^= value;
        return result;
    }
}
