class Solution {
    static long xorUpTo(long x) { return x; }
}
