// Takes the sets of d jars, then those of d - 2, and so on. A report that is not in the plan lacks the broken jar.
// O(d 2^k) for the plan, and O(1) for a report.
import java.util.HashMap;

class Solution {
    private static final HashMap<Integer, Integer> barrelOf = new HashMap<>();

    static int[] plan(int n, int k, int d) {
        int[] sets = new int[n];
        int barrel = 0;
        for (int size = d; size >= 0; size -= 2) {
            for (int set = 0; set < 1 << k && barrel < n; ++set) {
                if (Integer.bitCount(set) != size) continue;
                barrelOf.put(set, barrel);
                sets[barrel++] = set;
            }
        }
        return sets;
    }

    static int identify(int positive, int broken) {
        return barrelOf.get(barrelOf.containsKey(positive) ? positive : positive | 1 << broken);
    }
}
