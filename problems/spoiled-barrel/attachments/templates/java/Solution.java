class Solution {
    // Returns the set of jars of each of the n barrels. Bit j of a set stands for jar j.
    static int[] plan(int n, int k, int d) { return new int[n]; }

    // Returns the spoiled barrel. `broken` is the broken jar, or -1.
    static int identify(int positive, int broken) { return 0; }
}
